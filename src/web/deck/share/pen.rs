//! Drawing boxes and text on a canvas, in the colours of the page's theme.

use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, CssStyleDeclaration, File, FilePropertyBag, HtmlCanvasElement,
};

/// Device pixels to each unit of the drawing.
const RATIO: f64 = 1.5;

pub(super) struct Pen {
    context: CanvasRenderingContext2d,
    theme: CssStyleDeclaration,
}

/// The size, the weight, and the colour by its name in the style sheet.
#[derive(Clone, Copy)]
pub(super) struct Lettering(pub f64, pub u32, pub &'static str);

impl Pen {
    /// Clears the canvas and gives it this size.
    pub(super) fn new(canvas: &HtmlCanvasElement, width: f64, height: f64) -> Option<Self> {
        canvas.set_width((width * RATIO) as u32);
        canvas.set_height((height * RATIO) as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(RATIO, RATIO).ok()?;
        Some(Self { context, theme: window().get_computed_style(canvas).ok()?? })
    }

    pub(super) fn fill(&self, colour: &str, [left, top, width, height]: [f64; 4]) {
        self.use_colour(colour);
        self.context.fill_rect(left, top, width, height);
    }

    /// Writes from a point on the baseline, cutting the text short if it is wider than `room`.
    pub(super) fn write(
        &self,
        text: &str,
        lettering: Lettering,
        [left, baseline]: [f64; 2],
        room: f64,
    ) {
        let mut shown = text.to_owned();
        let mut ends = text.char_indices().rev();
        while self.width(&shown, lettering) > room
            && let Some((end, _)) = ends.next()
        {
            shown = format!("{}…", text[..end].trim_end());
        }
        self.use_colour(lettering.2);
        // It fails only on a canvas that is lost.
        let _ = self.context.fill_text(&shown, left, baseline);
    }

    /// The words that fit in `room`, and the rest.
    pub(super) fn first_line<'a>(
        &self,
        text: &'a str,
        lettering: Lettering,
        room: f64,
    ) -> (&'a str, &'a str) {
        let ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
        let end = ends.take_while(|&end| self.width(&text[..end], lettering) <= room).last();
        let (first, rest) = text.split_at(end.unwrap_or(text.len()));
        (first, rest.trim_start())
    }

    pub(super) fn width(&self, text: &str, Lettering(size, weight, _): Lettering) -> f64 {
        self.context.set_font(&format!("{weight} {size}px {}", self.property("font-family")));
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    fn use_colour(&self, name: &str) {
        self.context.set_fill_style_str(&self.property(&format!("--{name}")));
    }

    fn property(&self, name: &str) -> String {
        self.theme.get_property_value(name).unwrap_or_default()
    }
}

pub(super) async fn png(canvas: &HtmlCanvasElement, name: &str) -> Option<File> {
    let encoded = Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)));
    let blob = JsFuture::from(encoded).await.ok().filter(|blob| !blob.is_null())?;
    let kind = FilePropertyBag::new();
    kind.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &kind).ok()
}
