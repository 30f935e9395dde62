//! Whatever the readers are given, they read it rightly or refuse it.

use knavesack::play::Document;
use knavesack::tables::{decode_text, read_edited, read_tables};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::{import, seeded, to_csv};

type Rows = Vec<(i32, i32, String)>;

fn rows() -> impl Strategy<Value = Rows> {
    vec((1..4, "[A-Z][a-zé]{2,6}x( [a-z]{3,5}x,?){0,2}x"), 2..9).prop_map(|spans| {
        let mut high = 0;
        let row = |(span, text)| {
            high += span;
            (high - span + 1, high, text)
        };
        spans.into_iter().map(row).collect()
    })
}

/// The same tables in every format.
fn written(tables: &[Rows]) -> [String; 7] {
    let each = |table: &dyn Fn(String, i32, &Rows) -> String| -> Vec<String> {
        tables.iter().enumerate().map(|(at, rows)| table(format!("Moor{at}"), rows[rows.len() - 1].1, rows)).collect()
    };
    let lines = |rows: &Rows, line: &dyn Fn(String, &str) -> String| -> String {
        rows.iter()
            .map(|(low, high, text)| line(if low == high { low.to_string() } else { format!("{low}-{high}") }, text))
            .collect()
    };
    let oracles = each(&|name, sides, rows| {
        let rows: Vec<_> =
            rows.iter().map(|(min, max, text)| json!({ "min": min, "max": max, "text": text })).collect();
        json!({ "name": name, "dice": format!("1d{sides}"), "rows": rows }).to_string()
    });
    [
        each(&|name, sides, rows| {
            format!("{name} (d{sides})\n{}", lines(rows, &|range, text| format!("{range}. {text}\n")))
        })
        .join("\n"),
        each(&|name, sides, rows| {
            format!("d{sides};{name}\r\n{}", lines(rows, &|range, text| format!("{range};{text}\r\n")))
        })
        .concat(),
        each(&|name, sides, rows| {
            format!(
                "## {name}\n\nIt rains.\n\n|d{sides}|Result|\n|-|-|\n{}",
                lines(rows, &|range, text| format!("|{range}|*{text}*|\n"))
            )
        })
        .join("\n"),
        each(&|name, _, rows| {
            format!(
                "<h2>{name}</h2><table>{}</table>",
                lines(rows, &|range, text| format!("<tr><td>{range}<td><i>{text}</i>"))
            )
        })
        .concat(),
        each(&|name, sides, rows| {
            let results: Vec<_> =
                rows.iter().rev().map(|(low, high, text)| json!({ "range": [low, high], "text": text })).collect();
            json!({ "name": name, "formula": format!("1d{sides}"), "results": results }).to_string()
        })
        .join("\n"),
        format!("{{\"oracles\":[{}]}}", oracles.join(",")),
        each(&|name, _, rows| {
            rows.iter()
                .map(|(low, high, text)| format!("!import-table-item --{name} --{text} --{} --\n", high - low + 1))
                .collect()
        })
        .concat(),
    ]
}

fn assert_valid_or_refused(text: &str) {
    match read_tables("file.csv", text) {
        Ok(import) => import.tables.iter().for_each(|reading| assert_eq!(reading.table.validate(), Ok(()))),
        Err(refusal) => assert!(refusal.reason.ends_with('.'), "{refusal}"),
    }
    if let Ok(reading) = read_edited(text) {
        assert_eq!(reading.table.validate(), Ok(()));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_format_gives_the_same_tables(tables in vec(rows(), 1..4)) {
        for text in written(&tables) {
            let found = import(&text).tables;
            let read: Vec<Rows> = found
                .iter()
                .map(|it| it.table.rows.iter().map(|row| (row.low, row.high, row.cells.concat())).collect())
                .collect();
            prop_assert_eq!(&read, &tables, "{}", text);
            prop_assert_eq!(&found[0].table.title, "Moor0", "{}", text);
        }
    }

    #[test]
    fn a_damaged_file_of_any_format_never_panics(
        tables in vec(rows(), 1..3),
        at in 0..400_usize,
        cut in 0..20_usize,
        put in "[-0-9|<>\"\\[\\]#é•\n,. ]{0,6}",
    ) {
        for text in written(&tables) {
            let at = at % text.len();
            let damaged: String = text.chars().take(at).chain(put.chars()).chain(text.chars().skip(at + cut)).collect();
            assert_valid_or_refused(&damaged);
        }
    }

    #[test]
    fn no_bytes_panic(bytes: Vec<u8>) {
        assert_valid_or_refused(&decode_text(&bytes));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_text_panics(
        text in "\\PC{0,80}|([0-9]{0,3}[-–+.)•]?[0-9]{0,2}[,;|\t ]{0,2}[\"a-dé#' \
            ]{0,4}[,|]?\n){0,7}|(((d[1-6]|-?[0-4]|[1-3]-[2-6]|é|Weight|min|1\\. a)?,){0,5}\n){1,6}|(([#>|*é \
            -]|[1-3]\\.|<table>|<td>|```|---|\\[\\[|\\]\\]){0,5}\n){1,7}",
    ) {
        assert_valid_or_refused(&text);
    }

    #[test]
    fn editing_loses_no_word(lines in vec("([1-4][.)] |\\| [1-4] \\| |# |\n)?", 1..6)) {
        let text: String = lines.iter().zip('a'..).map(|(start, word)| format!("{start}zz{word}\n")).collect();
        if let Ok(reading) = read_edited(&text) {
            let kept = to_csv(&reading.table);
            let has_all = ('a'..).take(lines.len()).all(|word| kept.contains(&format!("zz{word}")));
            prop_assert!(has_all, "{} gave {}", text, kept);
        }
    }
}
