//! Drawing a [`Plot`] with plotters, in device pixels so that it is sharp.

use std::ops::Range;

use plotters::prelude::*;
use plotters_canvas::CanvasBackend;
use web_sys::HtmlCanvasElement;

use super::{Mark, Plot, Unit, axis::axis, round_step, rows, surface::Surface};

/// The room for the y axis, in CSS pixels.
const LEFT: f64 = 52.0;
/// The right margin, which leaves room for half of the last label.
const RIGHT: f64 = 8.0;
/// The units along the x axis that each category takes, and how many of them its bars fill.
const SLOT: i32 = 100;
const BARS: i32 = 72;
/// With less room for each category, in CSS pixels, a line has no dots.
const ROOM_FOR_DOTS: f64 = 10.0;
const ROOM_FOR_GAPS: f64 = 5.0;

/// The category under a point that is `x` CSS pixels from the canvas's left edge.
pub(crate) fn category_at(x: f64, width: f64, categories: usize) -> Option<usize> {
    let share = (x - LEFT) / (width - LEFT - RIGHT);
    (0.0..1.0).contains(&share).then_some((share * categories as f64) as usize)
}

/// Draws the plot. The first series is solid, the second hollow and the third has triangles, so
/// that colour is not the only cue.
pub(crate) fn draw(
    canvas: HtmlCanvasElement,
    surface: &Surface,
    plot: &Plot,
    pointed: Option<usize>,
) -> Option<()> {
    let px = |css: f64| surface.px(css);
    canvas.set_width(px(surface.width));
    canvas.set_height(px(surface.height));
    let area = CanvasBackend::with_canvas_object(canvas)?.into_drawing_area();
    if plot.mark == Mark::Rows {
        return rows::draw(&area, surface, plot, pointed).and(area.present().ok());
    }

    let count = plot.categories.len() as i32;
    let centre = |index: i32| index * SLOT + SLOT / 2;
    let room = (surface.width - LEFT - RIGHT) / f64::from(count);
    let longest = plot.categories.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let label_every = round_step((6.0 + 7.0 * longest.min(6) as f64) / room) as usize;
    let labelled = (0..count).step_by(label_every).map(centre).collect();
    let Range { start: bottom, end: top } = axis(plot);
    let mut chart = ChartBuilder::on(&area)
        .margin_top(px(8.0))
        .margin_right(px(RIGHT))
        .x_label_area_size(px(38.0))
        .y_label_area_size(px(LEFT))
        .build_cartesian_2d((0..count * SLOT).with_key_points(labelled), bottom..top)
        .ok()?;

    for index in pointed.into_iter().chain(plot.marked).map(|index| index as i32) {
        let band = [(index * SLOT, bottom), ((index + 1) * SLOT, top)];
        // A narrow band would not show in the grid's colour.
        let colour = if room < ROOM_FOR_GAPS { surface.text } else { surface.grid };
        chart.draw_series([Rectangle::new(band, colour.mix(0.6).filled())]).ok()?;
    }
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(surface.grid.stroke_width(px(1.0)))
        .axis_style(TRANSPARENT)
        .set_all_tick_mark_size(px(3.0))
        .label_style(surface.lettering())
        .axis_desc_style(surface.lettering())
        .x_desc(plot.x_label)
        .y_desc(&*plot.y_label)
        .y_labels(6)
        .x_label_formatter(&|x| plot.categories[(x / SLOT) as usize].clone())
        .y_label_formatter(&|y| match plot.unit {
            Unit::Count => format!("{y:.0}"),
            Unit::Ratio if *y >= 1e4 => format!("{y:.1e}"),
            Unit::Ratio => format!("{}", (1e4 * y).round() / 1e4),
            Unit::Fraction | Unit::Share => format!("{}%", (1e6 * y).round() / 1e4 + 0.0),
        })
        .draw()
        .ok()?;

    for ((order, series), colour) in (0..).zip(&plot.series).zip(surface.series) {
        let points = || (0..).map(centre).zip(series.points.iter().map(|(value, _)| *value));
        let line = colour.stroke_width(px(2.0));
        let styles =
            if order != 1 { vec![colour.filled()] } else { vec![surface.paper.filled(), line] };
        if plot.mark == Mark::Lines {
            chart.draw_series(LineSeries::new(points(), line)).ok()?;
        }
        for style in styles {
            // Narrow bars touch, because gaps of less than a pixel would show as uneven stripes.
            let (span, gap) = if room < ROOM_FOR_GAPS { (SLOT, 0) } else { (BARS, 2) };
            let width = span / plot.series.len() as i32;
            let bar = |(x, y)| {
                let left = x - span / 2 + order * width;
                Rectangle::new([(left + gap, 0.0), (left + width - gap, y)], style)
            };
            match plot.mark {
                Mark::Bars | Mark::Rows => {
                    chart.draw_series(points().filter(|(_, y)| *y != 0.0).map(bar))
                }
                Mark::Lines if room < ROOM_FOR_DOTS => continue,
                Mark::Lines if order == 2 => {
                    chart.draw_series(points().map(|at| TriangleMarker::new(at, px(5.0), style)))
                }
                Mark::Lines => {
                    chart.draw_series(points().map(|at| Circle::new(at, px(4.0), style)))
                }
            }
            .ok()?;
        }
    }
    area.present().ok()
}
