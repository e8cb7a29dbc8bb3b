//! A chart on a canvas, with a read-out and the same numbers as a table.

mod axis;
mod draw;
mod picture;
mod rows;
mod surface;

use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use self::surface::use_surface;
use super::components::table_head;

/// Up to three series over the same categories.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plot {
    pub mark: Mark,
    pub x_label: &'static str,
    pub y_label: AttrValue,
    pub unit: Unit,
    pub categories: Vec<String>,
    /// The category to highlight, such as the visitor's own land count.
    pub marked: Option<usize>,
    pub series: Vec<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Bars,
    Lines,
    /// Horizontal bars, for one series over named categories.
    Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Count,
    /// A fraction of 1, labelled as a percentage. For lines, the axis runs to 100%.
    Fraction,
    /// As `Fraction`, but the axis always ends near the highest value.
    Share,
    Ratio,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub name: &'static str,
    /// Each category's value, with the text for it. Shorter than the categories while results
    /// arrive.
    pub points: Vec<(f64, String)>,
}

impl Plot {
    /// Lines on an axis from 0 to 100%. The other kinds of plot can start from this one.
    pub(crate) fn chances(
        x_label: &'static str,
        categories: Vec<String>,
        series: Vec<Series>,
    ) -> Self {
        let (mark, y_label, unit) = (Mark::Lines, "Chance".into(), Unit::Fraction);
        Self { mark, x_label, y_label, unit, categories, marked: None, series }
    }
}

/// Categories that are plain numbers.
pub(crate) fn numbered(numbers: impl Iterator<Item = usize>) -> Vec<String> {
    numbers.map(|number| number.to_string()).collect()
}

impl Series {
    fn written(&self, index: usize) -> &str {
        self.points.get(index).map_or("…", |(_, words)| words)
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * decade)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}

#[derive(PartialEq, Properties)]
pub(crate) struct ChartProps {
    pub title: AttrValue,
    /// A sentence shown in place of the read-out while no category is pointed at.
    pub summary: AttrValue,
    pub plot: Plot,
}

#[component]
pub(crate) fn Chart(ChartProps { title, summary, plot }: &ChartProps) -> Html {
    let canvas = use_node_ref();
    let surface = use_surface(&canvas);
    let pointed = use_state_eq(|| None::<usize>);
    let count = plot.categories.len();
    let shown = pointed.filter(|&index| index < count);

    use_effect_with(
        (canvas.clone(), surface.clone(), plot.clone(), shown),
        |(canvas, surface, plot, shown)| {
            if let Some((canvas, surface)) =
                canvas.cast::<HtmlCanvasElement>().zip(surface.as_ref())
            {
                // If the browser refuses a canvas, the table still has the numbers.
                let _ = draw::draw(canvas, surface, plot, *shown);
            }
        },
    );

    let onsave = use_callback(
        (title.clone(), plot.clone(), surface.clone()),
        |_, (title, plot, surface)| {
            surface.as_ref().and_then(|surface| picture::save(title, plot, surface));
        },
    );
    let point_at = Callback::from(move |index| pointed.set(index));
    let ((width, height), mark) =
        (surface.map_or((0.0, 0.0), |surface| (surface.width, surface.height)), plot.mark);
    let onpointer = point_at.reform(move |event: PointerEvent| match mark {
        Mark::Rows => rows::category_at(event.offset_y().into(), height, count),
        Mark::Bars | Mark::Lines => draw::category_at(event.offset_x().into(), width, count),
    });
    // Lifting a finger also fires `pointerleave`, but only a mouse leaving should clear the
    // read-out.
    let onpointerleave = point_at
        .reform(move |event: PointerEvent| shown.filter(|_| event.pointer_type() != "mouse"));
    let onkeydown = point_at.reform(move |event: KeyboardEvent| match &*event.key() {
        "ArrowRight" => shown.map_or(0, |index| index + 1).checked_rem(count),
        "ArrowLeft" => shown.and_then(|index| index.checked_sub(1)).or(count.checked_sub(1)),
        _ => shown,
    });

    html! {
        <figure class="chart">
            <figcaption>
                <h3>{title}</h3>
                <p class="read-out" aria-live="polite">
                    if let Some(index) = shown { {read_out(plot, index)} } else { {summary} }
                </p>
            </figcaption>
            <canvas ref={canvas} style={(mark == Mark::Rows).then(|| format!("height: {}rem", 2.5 + 1.4 * count as f64))} tabindex="0" role="img" aria-label={format!("{title}. The arrow keys read out its numbers.")}
                onpointermove={&onpointer} onpointerdown={onpointer} {onpointerleave} {onkeydown}
                onblur={point_at.reform(|_| None)} />
            if plot.series.len() > 1 {
                <ul class="legend series">for series in &plot.series { <li>{series.name}</li> }</ul>
            }
            <details><summary>{"Numbers"}</summary>{table(plot)}</details>
            <button class="quiet save" aria-label={format!("Save as PNG: {title}")} onclick={onsave}>{"PNG"}</button>
        </figure>
    }
}

fn read_out(plot: &Plot, index: usize) -> Html {
    let values =
        plot.series.iter().map(|series| format!("{}: {}", series.name, series.written(index)));
    html! {
        <>
            <b>{format!("{} {}. ", plot.x_label, plot.categories[index])}</b>
            {values.collect::<Vec<_>>().join(". ")}
        </>
    }
}

fn table(plot: &Plot) -> Html {
    let headings: Vec<_> =
        [plot.x_label].into_iter().chain(plot.series.iter().map(|series| series.name)).collect();
    html! {
        <table>
            {table_head(&headings)}
            <tbody>
                for (index, category) in plot.categories.iter().enumerate() {
                    <tr>
                        <th scope="row">{category}</th>
                        for series in &plot.series { <td>{series.written(index)}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}
