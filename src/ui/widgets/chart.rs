//! Amounts as bars.

use super::*;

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

/// `summary` says what the chart shows to someone who cannot see it.
pub fn bar_chart(summary: impl Into<String>, bars: Vec<Bar>) -> AnyView {
    let column = |bar: Bar| {
        let fill = Block::new("chart-fill", views![span("chart-value", bar.value)]).style(share(bar.height));
        let class = if bar.marked { "chart-bar marked" } else { "chart-bar" };
        block(class, views![block("chart-track", views![fill]), span("chart-label", bar.label)])
    };
    Block::new("chart", bars.into_iter().map(column).collect()).role("img").label(summary).view()
}

/// A thin bar, `fraction` (0 to 1) full, for a timer or a store. Set `--meter` on a parent to colour it.
pub fn meter(summary: impl Into<String>, fraction: f64) -> AnyView {
    Block::new("meter", views![]).role("img").label(summary).style(share(fraction)).view()
}

fn share(fraction: f64) -> String {
    format!("--share:calc({}%/10)", ((fraction * 1000.0) as u32).min(1000))
}
