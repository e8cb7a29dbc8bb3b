use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    magic::{
        advice::{Proposal, best_basics},
        analysis::draws::DrawQuery,
        cards::CardIndex,
        deck::Deck,
        document::{
            samples::SAMPLES,
            storage::{MemoryStorage, SET_ASIDE},
        },
        rules::Settings,
    },
    stored::ShareError,
};

/// An editor with a browser that carries out its effects.
struct Page {
    editor: EditorState,
    storage: MemoryStorage,
    address: Address,
}

impl Page {
    fn open(address: Address, storage: MemoryStorage) -> Self {
        Self { editor: EditorState::open(address.clone(), Tab::Spells, &storage), storage, address }
    }

    fn act(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if let Action::Navigate(address, _) = &action {
            self.address = address.clone();
        }
        for effect in self.editor.update(action, &self.storage) {
            match effect {
                Effect::SaveDraft(draft) => {
                    self.address = Address::Home;
                    let worked = self.storage.save_draft(&draft);
                    self.act(Action::Written(worked));
                }
                Effect::RestoreDraft(text) => {
                    let worked = self.storage.restore_draft(text.as_deref());
                    self.act(Action::Written(worked));
                }
                Effect::ShowLink(deck) => {
                    let code = deck.document.to_link().unwrap();
                    self.address = Address::Edited { code, record: deck.to_record() };
                }
                Effect::Show(address) => self.address = address,
                Effect::ShowTab(_) => {}
            }
        }
    }

    fn document(&self) -> &DeckDocument {
        &self.editor.deck.document
    }

    fn save_as(&mut self, name: &str) {
        self.storage.set_saved_deck(name, &self.document().to_draft());
        self.act(Action::SavedAs(name.to_owned()));
    }

    fn reload(self) -> Self {
        Self::open(self.address, self.storage)
    }

    fn hear_from_another_tab(&mut self, draft: &DeckDocument) {
        self.storage.texts.insert("curveout.draft".to_owned(), draft.to_draft());
        self.act(Action::StorageChanged);
    }

    fn shown(&self) -> (&str, Origin) {
        (self.document().list.trim(), self.editor.deck.origin)
    }

    fn draft(&self) -> String {
        self.storage.draft().unwrap().unwrap().list
    }
}

fn with_draft(list: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    assert!(storage.save_draft(&DeckDocument::new(list)));
    storage
}

fn link_to(list: &str) -> Address {
    Address::Link(DeckDocument::new(list).to_link().unwrap())
}

fn typing(list: &str) -> Action {
    Edit::Type(List::A, list.to_owned()).into()
}

const UNDO: Action = Action::Retrace(Direction::Undo);
const REDO: Action = Action::Retrace(Direction::Redo);

fn best_basics_for(list: &str) -> Proposal {
    let cards = CardIndex::embedded();
    best_basics(&Deck::read(list, &cards).unwrap(), &Settings::default()).unwrap()
}

/// Edits that each leave an entry about the deck.
fn entries() -> [Edit; 4] {
    [
        Edit::Type(List::B, "4 Secret Tech".to_owned()),
        Edit::Describe(("Opt".to_owned(), Some(Description::Cost("{R}".parse().unwrap())))),
        Edit::SetQuestion(DrawQuery { deck_size: Some(40), ..DrawQuery::example() }),
        Edit::SetCheapSpells(4),
    ]
}

#[test]
fn a_first_visit_shows_a_sample_and_typing_starts_the_draft() {
    let mut page = Page::open(Address::Home, MemoryStorage::default());
    assert_eq!(page.editor.deck.sample(), Some(&SAMPLES[0]));
    page.act(typing("4 Opt"));
    assert_eq!(page.reload().shown(), ("4 Opt", Origin::Draft));
}

#[test]
fn only_a_change_is_written() {
    let storage = with_draft("4 Opt");
    let mut editor = EditorState::open(Address::Home, Tab::Spells, &storage);
    let mut effects = |action| editor.update(action, &storage);
    assert_eq!(effects(typing("3 Opt")), [Effect::SaveDraft(Rc::new(DeckDocument::new("3 Opt")))]);
    assert_eq!(effects(typing("3 Opt")), []);
    assert_eq!(effects(REDO), []);
    assert_eq!(effects(Action::ShowTab(Tab::Draws)), [Effect::ShowTab(Tab::Draws)]);
    assert_eq!(effects(Action::Navigate(link_to("1 Shock"), Tab::Spells)), []);
}

#[test]
fn edits_to_another_deck_survive_a_reload_and_leave_the_draft_alone() {
    let edited = "2 Shock (M21) 159";
    for (address, action, origin) in [
        (link_to("1 Shock"), typing(edited), Origin::Link),
        (Address::Sample("modern".to_owned()), typing(edited), Origin::Typed),
        (Address::Home, Edit::OpenFile(List::A, edited.to_owned()).into(), Origin::File),
    ] {
        let mut page = Page::open(address, with_draft("4 Opt"));
        page.act(action);
        assert_eq!(page.draft(), "4 Opt");
        assert_eq!(page.reload().shown(), (edited, origin));
    }
}

#[test]
fn a_record_of_version_1_opens_and_an_unreadable_one_leaves_the_link() {
    let code = DeckDocument::new("1 Shock").to_link().unwrap();
    let frozen = r#"["deleted","Burn","{\"version\":1,\"sheet\":{\"list\":\"2 Shock\"}}"]"#;
    for (record, shown) in
        [(frozen, ("2 Shock", Origin::Deleted)), ("?", ("1 Shock", Origin::Link))]
    {
        let address = Address::Edited { code: code.clone(), record: record.to_owned() };
        assert_eq!(Page::open(address, MemoryStorage::default()).shown(), shown);
    }
}

#[test]
fn undoing_keep_as_draft_loses_neither_the_old_draft_nor_a_later_paste() {
    let mut page = Page::open(link_to("1 Shock"), with_draft("4 Opt"));
    page.act(Edit::KeepAsDraft);
    assert_eq!((page.draft().trim(), &page.address), ("1 Shock", &Address::Home));
    page.act(typing(SAMPLES[1].list));
    assert_ne!(page.editor.last_step(), Some(&Step::KeepAsDraft));
    page.act(UNDO);
    page.act(UNDO);
    assert_eq!((&*page.draft(), page.shown()), ("4 Opt", ("1 Shock", Origin::Link)));
    page.act(REDO);
    page.act(REDO);
    assert_eq!(page.draft(), SAMPLES[1].list);
}

#[test]
fn another_deck_leaves_the_last_ones_entries_behind_until_they_are_asked_for() {
    let another = SAMPLES[1].list;
    for actions in [vec![typing(another)], vec![typing(""), typing(another)]] {
        let mut page = Page::open(Address::Home, with_draft(SAMPLES[0].list));
        let settings = Settings { draw: true, ..Settings::played() };
        page.act(Edit::Configure(settings.clone()));
        page.save_as("First");
        entries().into_iter().for_each(|edit| page.act(edit));
        let before = page.document().clone();
        actions.into_iter().for_each(|action| page.act(action));
        assert_eq!(*page.document(), DeckDocument { settings, ..DeckDocument::new(another) });
        assert_eq!(page.editor.deck.saved_as, None);
        let left = "list B, card descriptions, land search choices and Draws question";
        assert_eq!(page.editor.last_step(), Some(&Step::AnotherDeck(Some(left.to_owned()))));
        page.act(Edit::KeepEntries);
        assert_eq!(*page.document(), DeckDocument { list: another.to_owned(), ..before });
    }
}

#[test]
fn entries_stay_with_a_revision_and_return_with_their_deck() {
    let list = SAMPLES[0].list;
    for lists in
        [vec![format!("4 Opt\n{list}\n1 Negate")], vec![SAMPLES[1].list.into(), list.into()]]
    {
        let mut page = Page::open(Address::Home, with_draft(list));
        entries().into_iter().for_each(|edit| page.act(edit));
        let before = page.document().clone();
        lists.iter().for_each(|list| page.act(typing(list)));
        assert_eq!(DeckDocument { list: list.to_owned(), ..page.document().clone() }, before);
    }
}

#[test]
fn list_b_stays_while_it_is_on_screen() {
    let mut page = Page::open(Address::Home, with_draft(SAMPLES[0].list));
    page.act(Action::ShowTab(Tab::Compare));
    entries().into_iter().for_each(|edit| page.act(edit));
    page.act(Edit::OpenFile(List::A, SAMPLES[1].list.to_owned()));
    let versus = "4 Secret Tech".to_owned();
    assert_eq!(
        *page.document(),
        DeckDocument { versus, ..DeckDocument::as_played(SAMPLES[1].list) }
    );
}

#[test]
fn typing_is_undone_a_line_at_a_time() {
    let mut page = Page::open(Address::Home, with_draft("4 Opt\n"));
    let typed = "4 Opt\n4 Shock\n2 Duress";
    (7..=typed.len()).for_each(|end| page.act(typing(&typed[..end])));
    page.act(UNDO);
    assert_eq!(page.shown().0, "4 Opt\n4 Shock");
}

#[test]
fn a_bad_address_is_named_and_the_draft_is_shown() {
    for (address, error) in [
        (Address::Link("1.cut".to_owned()), EditorError::Link(ShareError::Damaged)),
        (Address::Link("9.later".to_owned()), EditorError::Link(ShareError::Newer(9))),
        (Address::Sample("vintage".to_owned()), EditorError::Address),
        (Address::Saved("Jund".to_owned()), EditorError::NotSaved("Jund".to_owned())),
        (Address::Unknown, EditorError::Address),
    ] {
        let page = Page::open(address, with_draft("4 Opt"));
        assert_eq!(page.shown(), ("4 Opt", Origin::Draft));
        assert_eq!((page.editor.error, page.editor.deck.saved_as), (Some(error), None));
    }
}

#[test]
fn a_draft_from_a_later_release_is_set_aside_and_not_overwritten() {
    let (mut storage, later) = (MemoryStorage::default(), r#"{"version":9,"sheet":[]}"#);
    storage.set("curveout.draft", later);
    let mut page = Page::open(Address::Home, storage);
    assert_eq!(page.editor.error, Some(EditorError::Draft(ShareError::Newer(9))));
    page.act(typing("4 Opt"));
    assert_eq!((&*page.draft(), &*page.storage.texts[SET_ASIDE]), ("4 Opt", later));
}

#[test]
fn a_saved_deck_is_called_one_only_while_it_is_saved() {
    let mut page = Page::open(link_to("1 Shock"), with_draft("4 Opt"));
    page.save_as("Burn");
    page.storage.set_saved_deck("Red", &page.document().to_draft());
    page.storage.remove_saved_deck("Burn");
    page.act(Action::Renamed { old: "Burn".to_owned(), new: "Red".to_owned() });
    assert_eq!(page.address, Address::Saved("Red".to_owned()));

    page.act(typing("2 Shock"));
    let mut page = page.reload();
    let OpenDeck { origin, saved_as, .. } = &page.editor.deck;
    assert_eq!((*origin, saved_as.as_deref()), (Origin::Saved, Some("Red")));
    assert!(page.editor.deck.is_edited());

    page.save_as("Red");
    page.storage.remove_saved_deck("Red");
    page.act(Action::StorageChanged);
    assert_eq!(page.reload().shown(), ("2 Shock", Origin::Deleted));
}

#[test]
fn a_proposal_is_announced_only_until_the_next_change() {
    let list = "36 Opt\n12 Island\n12 Swamp";
    let mut page = Page::open(Address::Home, with_draft(list));
    page.act(Edit::Apply(NewLands::from(&best_basics_for(list))));
    assert_eq!(page.draft(), "36 Opt\n24 Island");
    let Some(Step::Apply(summary)) = page.editor.last_step() else { panic!("it was applied") };
    assert!(summary.starts_with("Swap 12 Swamp for 12 Island: "));
    page.act(Edit::Configure(Settings { draw: true, ..Settings::default() }));
    assert_eq!(page.editor.last_step(), Some(&Step::Other));
}

#[test]
fn undoing_a_visit_elsewhere_keeps_what_another_tab_saved_meanwhile() {
    let mut page = Page::open(Address::Home, with_draft("4 Opt"));
    page.act(Action::Navigate(link_to("1 Shock"), Tab::Spells));
    page.hear_from_another_tab(&DeckDocument::new("4 Duress"));
    page.act(UNDO);
    assert_eq!((&*page.draft(), page.shown()), ("4 Duress", ("4 Duress", Origin::Draft)));
}

#[test]
fn another_tabs_draft_is_followed_unless_that_would_lose_unsaved_typing() {
    let mut page = Page::open(Address::Home, with_draft("4 Opt"));
    page.hear_from_another_tab(&DeckDocument::new("1 Shock"));
    assert_eq!(page.shown(), ("1 Shock", Origin::Draft));

    page.storage.is_full = true;
    page.act(typing("2 Shock"));
    page.hear_from_another_tab(&DeckDocument::new("4 Duress"));
    assert_eq!((page.shown().0, &page.editor.error), ("2 Shock", &Some(EditorError::Unsaved)));
}

#[test]
fn swapping_the_lists_keeps_both() {
    let mut page = Page::open(Address::Home, with_draft("4 Opt"));
    page.act(Edit::Type(List::B, "1 Shock".to_owned()));
    page.act(Edit::SwapLists);
    let document = page.reload().editor.deck.document;
    assert_eq!((&*document.list, &*document.versus), ("1 Shock", "4 Opt"));
}

#[test]
fn a_link_is_read_with_its_list_folded_until_that_is_asked_for() {
    let mut page = Page::open(link_to("1 Shock"), with_draft("4 Opt"));
    page.act(Edit::SetCheapSpells(4));
    assert!(page.editor.is_reading());
    page.act(Action::Unfold);
    assert!(!page.editor.is_reading());
    assert_eq!(page.draft(), "4 Opt");

    let mut page = page.reload();
    assert!(!page.editor.is_reading());
    page.act(Action::Navigate(link_to("2 Shock"), Tab::Spells));
    assert!(page.editor.is_reading());
    page.act(Action::Navigate(Address::Home, Tab::Spells));
    assert!(!page.editor.is_reading());
}

#[test]
fn a_link_carries_the_name_that_the_page_shows() {
    let shared = |page: &Page| {
        let link = Address::Link(page.editor.deck.for_sharing(None).to_link().unwrap());
        let title = Page::open(link, MemoryStorage::default()).editor.deck.title(None);
        assert_eq!(title, page.editor.deck.title(None));
        title
    };
    let mut page = Page::open(Address::Home, MemoryStorage::default());
    assert_eq!(shared(&page), "2013 Jund");
    page.act(typing("// NAME: Cantrips\n4 Opt"));
    assert_eq!(shared(&page), "Cantrips");
    page.save_as("Friday");
    assert_eq!(shared(&page), "Friday");
    for typed in ["B", "Blue\n  cards "] {
        page.act(Edit::Name(typed.to_owned()));
    }
    assert_eq!(shared(&page), "Blue cards");
    page.act(UNDO);
    assert_eq!(shared(&page), "Friday");
}

fn addresses() -> [Address; 4] {
    let (sample, saved) = (SAMPLES[2].slug.to_owned(), "Burn".to_owned());
    [Address::Home, link_to("1 Shock"), Address::Sample(sample), Address::Saved(saved)]
}

fn actions() -> Vec<Action> {
    let mut edits = Vec::from(entries());
    for text in ["", "4 Op", "4 Opt", "4 Opt\n2 Shock", SAMPLES[0].list, SAMPLES[1].list] {
        for list in [List::A, List::B] {
            edits.extend([Edit::Type(list, text.into()), Edit::OpenFile(list, text.into())]);
        }
    }
    static PROPOSAL: std::sync::LazyLock<Proposal> =
        std::sync::LazyLock::new(|| best_basics_for("36 Opt\n12 Island\n12 Swamp"));
    edits.extend([
        Edit::Apply(NewLands::from(&*PROPOSAL)),
        Edit::Configure(Settings { draw: true, ..Settings::default() }),
        Edit::Describe(("Opt".to_owned(), None)),
        Edit::SetUpOptimiser(<_>::default()),
        Edit::SetUpPlaytest(crate::magic::playtest::Options { seed: 7, ..<_>::default() }),
        Edit::SwapLists,
        Edit::Name("Burn".to_owned()),
        Edit::KeepEntries,
        Edit::KeepAsDraft,
    ]);
    let mut actions: Vec<_> = edits.into_iter().map(Action::Edit).collect();
    actions.extend(addresses().map(|address| Action::Navigate(address, Tab::Spells)));
    actions.extend([UNDO, UNDO, REDO, Action::Unfold]);
    actions.extend([Tab::Compare, Tab::Draws].map(Action::ShowTab));
    actions
}

proptest! {
    #![proptest_config(crate::seeded::seeded(500))]

    #[test]
    fn undoing_any_actions_restores_the_start_and_redoing_them_the_end(
        start in 0..addresses().len(),
        has_draft: bool,
        chosen in vec(0..actions().len(), 0..25),
    ) {
        let mut storage = if has_draft { with_draft("4 Duress") } else { MemoryStorage::default() };
        storage.set_saved_deck("Burn", &DeckDocument::new("4 Shock").to_draft());
        let mut page = Page::open(addresses()[start].clone(), storage);
        let state = |page: &Page| {
            let OpenDeck { document, origin, saved_as, .. } = page.editor.deck.clone();
            let reloaded = EditorState::open(page.address.clone(), Tab::Spells, &page.storage);
            (document, origin, saved_as, page.storage.texts.clone(), reloaded.deck.document)
        };
        let first = state(&page);
        chosen.iter().for_each(|&index| page.act(actions().swap_remove(index)));
        let (last, mut steps) = (state(&page), 0);
        while page.editor.available().undo {
            page.act(UNDO);
            steps += 1;
        }
        prop_assert_eq!(state(&page), first);
        (0..steps).for_each(|_| page.act(REDO));
        prop_assert_eq!(state(&page), last);
    }
}
