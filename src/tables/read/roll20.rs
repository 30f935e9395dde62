//! The chat commands of Roll20's TableExport script.

use super::draft::{Contents, Draft, MOST_TABLES, Place, quoted};
use crate::play::Refusal;
use crate::text::words_of_html;

type Items = Vec<(Place, f64, Vec<String>)>;

/// None if no line is such a command.
pub(super) fn read(text: &str) -> Option<Result<Contents, Refusal>> {
    text.lines().any(|line| line.trim_start().starts_with("!import-table")).then(|| contents(text))
}

fn contents(text: &str) -> Result<Contents, Refusal> {
    let mut tables: Vec<(String, Draft, Items)> = Vec::new();
    let mut other_lines = 0;
    for (place, line) in (1..).map(Place::Line).zip(text.lines().map(str::trim)) {
        let line = &line.replace('\t', " ");
        let mut parts = line.split(" --").map(|part| unescaped(part.trim()));
        let (command, name) = (parts.next().unwrap_or_default(), parts.next());
        let Some(name) = name.filter(|_| matches!(command.as_str(), "!import-table" | "!import-table-item")) else {
            if line.starts_with("!import-table") {
                return Err(Refusal::new(format!(
                    "{place}, {}, needs the table's name after two dashes.",
                    quoted(line)
                )));
            }
            other_lines += usize::from(line.contains(char::is_alphanumeric));
            continue;
        };
        let known = tables.iter().rposition(|(other, ..)| *other == name).unwrap_or_else(|| {
            // Roll20 allows no spaces in a name.
            let title = name.replace(['-', '_'], " ").split_whitespace().collect::<Vec<_>>().join(" ");
            tables.push((
                name.clone(),
                Draft { title: Some(title), anchor: Some(name.clone()), ..Draft::default() },
                Vec::new(),
            ));
            tables.len() - 1
        });
        if tables.len() > MOST_TABLES {
            return Err(Refusal::new(format!("At most {} tables can come in at once.", MOST_TABLES)));
        }
        if command == "!import-table-item" {
            let (_, draft, items) = &mut tables[known];
            let words = words_of_html(&parts.next().unwrap_or_default())?;
            let weight = parts.next().filter(|weight| !weight.is_empty()).unwrap_or_else(|| "1".to_owned());
            match weight.parse::<u32>() {
                Ok(weight) => items.push((place, weight.into(), vec![words])),
                Err(_) => draft.refuse(format!(
                    "{place}, {}, has {} for its weight, which is no whole number.",
                    quoted(&words),
                    quoted(&weight)
                )),
            }
        }
    }
    let weighed = |(_, mut draft, items): (String, Draft, Items)| {
        draft.by_weight(items);
        draft
    };
    let note = (other_lines > 0).then(|| "Lines that are not Roll20's commands are passed over.".to_owned());
    Ok(Contents { title: None, drafts: tables.into_iter().map(weighed).collect(), notes: note.into_iter().collect() })
}

/// The script writes a sign that the chat would act on by its number: `<%%91%%>` is "[". Two dashes have their own.
fn unescaped(text: &str) -> String {
    let text = text.replace("[TABLEEXPORT:ESCAPE]", " --").replace("<%%-%%>", "--");
    let mut parts = text.split("<%%");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let sign =
            part.split_once("%%>").and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        plain += &sign.map_or_else(|| format!("<%%{part}"), |(sign, rest)| format!("{sign}{rest}"));
    }
    plain
}
