//! Drawing named categories as horizontal bars, so that the names have room.

use plotters::{coord::Shift, prelude::*};
use plotters_canvas::CanvasBackend;

use super::{Plot, axis::axis, surface::Surface};

/// The width kept for the names, in CSS pixels.
const NAMES: f64 = 104.0;
const AXIS: f64 = 38.0;
const SLOT: i32 = 100;
const GAP: i32 = 16;

/// The category under a point that is `y` CSS pixels from the canvas's top edge.
pub(crate) fn category_at(y: f64, height: f64, categories: usize) -> Option<usize> {
    let share = y / (height - AXIS);
    (0.0..1.0).contains(&share).then_some((share * categories as f64) as usize)
}

pub(crate) fn draw(
    area: &DrawingArea<CanvasBackend, Shift>,
    surface: &Surface,
    plot: &Plot,
    pointed: Option<usize>,
) -> Option<()> {
    let count = plot.categories.len() as i32;
    let foot = |index: usize| (count - 1 - index as i32) * SLOT;
    let centres = (0..count).map(|row| row * SLOT + SLOT / 2).collect();
    let top = axis(plot).end;
    let mut chart = ChartBuilder::on(area)
        .margin_right(surface.px(8.0))
        .x_label_area_size(surface.px(AXIS))
        .y_label_area_size(surface.px(NAMES))
        .build_cartesian_2d(0.0..top, (0..count * SLOT).with_key_points(centres))
        .ok()?;
    let band = |index| {
        Rectangle::new(
            [(0.0, foot(index)), (top, foot(index) + SLOT)],
            surface.grid.mix(0.6).filled(),
        )
    };
    chart.draw_series(pointed.into_iter().chain(plot.marked).map(band)).ok()?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .max_light_lines(0)
        .bold_line_style(surface.grid.stroke_width(surface.px(1.0)))
        .axis_style(TRANSPARENT)
        .set_all_tick_mark_size(surface.px(3.0))
        .label_style(surface.lettering())
        .axis_desc_style(surface.lettering())
        .x_desc(&*plot.y_label)
        .x_labels(6)
        .x_label_formatter(&|x| format!("{x:.0}"))
        .y_label_formatter(&|y| plot.categories[(count - 1 - y / SLOT) as usize].clone())
        .draw()
        .ok()?;
    let bars = plot.series.first()?.points.iter().enumerate().map(|(index, (value, _))| {
        let colour = surface.series[usize::from(plot.marked == Some(index))];
        Rectangle::new(
            [(0.0, foot(index) + GAP), (*value, foot(index) + SLOT - GAP)],
            colour.filled(),
        )
    });
    chart.draw_series(bars).ok().map(drop)
}
