//! Taking the names from Scryfall's printings, one at a time, since the whole file is gigabytes.

use std::{fmt, io::Read};

use serde::{
    Deserialize, Deserializer as _,
    de::{SeqAccess, Visitor},
};
use serde_json::Deserializer;

use super::OtherNames;
use crate::magic::cards::{CardFileError, card::FACE_SEPARATOR};

/// A printing, or one face of it.
#[derive(Deserialize)]
struct Printing {
    name: String,
    printed_name: Option<String>,
    flavor_name: Option<String>,
    card_faces: Option<Vec<Printing>>,
}

impl Printing {
    fn add_to(&self, names: &mut OtherNames) {
        let kinds: [fn(&Self) -> Option<&str>; 2] =
            [|face| face.printed_name.as_deref(), |face| face.flavor_name.as_deref()];
        for kind in kinds {
            let faces: Vec<_> = self.card_faces.iter().flatten().filter_map(kind).collect();
            names.add(&self.name, kind(self).into_iter().chain([&*faces.join(FACE_SEPARATOR)]));
        }
    }
}

pub(crate) fn read_lines(file: impl Read, names: &mut OtherNames) -> Result<(), CardFileError> {
    for printing in Deserializer::from_reader(file).into_iter::<Printing>() {
        printing?.add_to(names);
    }
    Ok(())
}

pub(crate) fn read_array(file: impl Read, names: &mut OtherNames) -> Result<(), CardFileError> {
    Ok(Deserializer::from_reader(file).deserialize_seq(Collector(names))?)
}

struct Collector<'a>(&'a mut OtherNames);

impl<'de> Visitor<'de> for Collector<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of cards")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut printings: A) -> Result<(), A::Error> {
        while let Some(printing) = printings.next_element::<Printing>()? {
            printing.add_to(self.0);
        }
        Ok(())
    }
}
