//! Following a canvas's size, the screen's pixel ratio and the theme.

use gloo::{events::EventListener, utils::window};
use plotters::style::{IntoFont, RGBColor, TextStyle};
use web_sys::Element;
use yew::prelude::*;

use crate::web::components::SizeWatch;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Surface {
    /// The canvas's width in CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Device pixels to each CSS pixel.
    pub ratio: f64,
    pub font: String,
    pub paper: RGBColor,
    pub text: RGBColor,
    pub grid: RGBColor,
    pub series: [RGBColor; 3],
}

impl Surface {
    /// Converts CSS pixels to device pixels.
    pub(crate) fn px(&self, css: f64) -> u32 {
        (css * self.ratio).round() as u32
    }

    pub(crate) fn lettering(&self) -> TextStyle<'_> {
        (self.font.as_str(), f64::from(self.px(12.0))).into_font().color(&self.text)
    }

    fn of(canvas: &Element) -> Option<Self> {
        let style = window().get_computed_style(canvas).ok()??;
        let colour = |name| {
            let hex = style.get_property_value(name).ok()?;
            let [_, red, green, blue] =
                u32::from_str_radix(hex.trim().strip_prefix('#')?, 16).ok()?.to_be_bytes();
            Some(RGBColor(red, green, blue))
        };
        let size = canvas.get_bounding_client_rect();
        Some(Self {
            width: size.width(),
            height: size.height(),
            ratio: window().device_pixel_ratio(),
            font: style.get_property_value("font-family").ok()?,
            paper: colour("--paper")?,
            text: colour("--muted")?,
            grid: colour("--line")?,
            series: [colour("--accent")?, colour("--second")?, colour("--third")?],
        })
    }
}

/// The canvas's current size and theme, or `None` until it has been laid out.
#[hook]
pub fn use_surface(canvas: &NodeRef) -> Option<Surface> {
    let surface = use_state_eq(|| None::<Surface>);
    let setter = surface.setter();
    use_effect_with((canvas.clone(), window().device_pixel_ratio()), move |(canvas, ratio)| {
        let canvas: Element = canvas.cast().expect("the canvas is rendered");
        let measured = canvas.clone();
        let measure = Callback::from(move |()| setter.set(Surface::of(&measured)));

        let queries =
            ["(prefers-color-scheme: dark)".to_owned(), format!("(resolution: {ratio}dppx)")];
        let listeners = queries.map(|query| {
            let (media, measure) = (window().match_media(&query).ok()??, measure.clone());
            Some(EventListener::new(&media, "change", move |_| measure.emit(())))
        });
        let size = SizeWatch::new(&canvas, measure);
        move || drop((size, listeners))
    });
    (*surface).clone()
}
