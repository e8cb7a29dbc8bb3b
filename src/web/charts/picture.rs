//! A chart as a PNG file, which must carry its own background, title and legend.

use gloo::utils::document;
use plotters::style::RGBColor;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{Plot, draw::draw, surface::Surface};
use crate::web::export::{download, file_name};

/// The picture's layout in CSS pixels, which is the same on every screen.
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 420.0;
const MARGIN: f64 = 20.0;
const HEAD: f64 = 64.0;
const RATIO: f64 = 2.0;

pub(crate) fn save(title: &str, plot: &Plot, theme: &Surface) -> Option<()> {
    let (width, height) = (WIDTH - 2.0 * MARGIN, HEIGHT - HEAD - MARGIN);
    let chart = canvas()?;
    draw(chart.clone(), &Surface { width, height, ratio: RATIO, ..theme.clone() }, plot, None)?;

    let picture = canvas()?;
    picture.set_width((WIDTH * RATIO) as u32);
    picture.set_height((HEIGHT * RATIO) as u32);
    let pen: CanvasRenderingContext2d = picture.get_context("2d").ok()??.unchecked_into();
    let use_colour =
        |RGBColor(red, green, blue)| pen.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
    pen.scale(RATIO, RATIO).ok()?;
    use_colour(theme.paper);
    pen.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    pen.draw_image_with_html_canvas_element_and_dw_and_dh(&chart, MARGIN, HEAD, width, height)
        .ok()?;

    use_colour(theme.text);
    pen.set_font(&format!("600 18px {}", theme.font));
    pen.fill_text_with_max_width(title, MARGIN, 32.0, width).ok()?;
    pen.set_font(&format!("13px {}", theme.font));
    let keys = plot
        .series
        .iter()
        .zip(theme.series)
        .zip(['■', '□', '▲'])
        .zip([0.0, 1.0, 2.0].map(|third| MARGIN + third * width / 3.0));
    for (((series, colour), mark), left) in keys.filter(|_| plot.series.len() > 1) {
        use_colour(colour);
        pen.fill_text(&format!("{mark} {}", series.name), left, 54.0).ok()?;
    }

    download(&file_name(title, "png"), &picture.to_data_url().ok()?);
    Some(())
}

fn canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}
