//! Amounts as bars.

use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Bar {
    /// Under the bar. Leave it empty where labels would collide.
    pub label: String,
    /// Over the bar. Likewise.
    pub value: String,
    /// From 0 to 1 of the chart's height.
    pub height: f64,
    /// Drawn solid, in the accent colour.
    pub marked: bool,
}

#[component]
pub fn BarChart(
    /// What the chart shows, for someone who cannot see it.
    #[prop(into)]
    summary: TextProp,
    #[prop(into)] bars: Signal<Vec<Bar>>,
) -> impl IntoView {
    let column = |bar: Bar| {
        view! {
            <div class=if bar.marked { "chart-bar marked" } else { "chart-bar" }>
                <div class="chart-track">
                    <div class="chart-fill" style=share(bar.height)>
                        <span class="chart-value">{bar.value}</span>
                    </div>
                </div>
                <span class="chart-label">{bar.label}</span>
            </div>
        }
    };
    view! {
        <div class="chart" role="img" aria-label=move || summary.get()>
            {move || bars.get().into_iter().map(column).collect_view()}
        </div>
    }
}

/// A thin bar beside words that say the same. Set `--meter` on a parent to colour it.
#[component]
pub fn Meter(
    /// From 0 to 1.
    #[prop(into)]
    full: Signal<f64>,
) -> impl IntoView {
    view! { <span class="meter" style=move || share(full.get())></span> }
}

fn share(fraction: f64) -> String {
    format!("--share:{:.1}%", fraction.clamp(0.0, 1.0) * 100.0)
}
