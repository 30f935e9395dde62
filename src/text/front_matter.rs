//! The fields that stand above a Markdown note, between two fences.

/// Only at the very start, and only with keys as programs spell them: the same marks are rules around a stat block.
pub(super) fn front_matter(text: &str) -> &str {
    let start = text.trim_start();
    let mut lines = start.split_inclusive('\n');
    let Some(fence) = lines.next().filter(|line| matches!(line.trim_end(), "---" | "+++")) else { return "" };
    let (mut end, mut has_key) = (text.len() - start.len() + fence.len(), false);
    for line in lines {
        end += line.len();
        if line.trim_end() == fence.trim_end() {
            return if has_key && !text[end..].trim().is_empty() { &text[..end] } else { "" };
        }
        match line.split_once([':', '=']).map(|(key, _)| key.trim_end()) {
            _ if line.starts_with([' ', '\t', '\n', '-', '#', '[']) => {}
            Some(key) => has_key |= key.starts_with(char::is_lowercase) || ["Title", "Tags"].contains(&key),
            None => return "",
        }
    }
    ""
}

pub(super) fn title_in(front_matter: &str) -> Option<String> {
    let mut fields = front_matter.lines().filter_map(|line| line.split_once([':', '=']));
    let (_, title) = fields.find(|(key, _)| key.trim_end().eq_ignore_ascii_case("title"))?;
    Some(title.trim().trim_matches(['"', '\'']).to_owned()).filter(|title| !title.is_empty())
}
