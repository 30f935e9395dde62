//! The texts that are hardest on each reader.

/// What a text starts with, what then fills it, and what ends it. `№` stands for a count.
pub type Shape = (&'static str, &'static str, &'static str);

/// It makes a name, or a price, of all that leads up to it.
const END: &str = " (HD 1 AC 7) 5 gp";

pub const PROSE: &[Shape] = &[
    ("", "3 rats ", END),
    ("", "2 a ", END),
    ("", "a statue of an ogre ", END),
    ("", "Imp AC 12, HD 1; ", END),
    ("", "Imp AC 12, HD 1\n", END),
    ("", "Bear AC 13\nIt waits.\n", END),
    ("Imp HD 1 ", "MV 1 ", ""),
    ("Imp HD 1\n", "Special: x\n", ""),
    ("Imp HD 1, hp ", "4\n", ""),
    ("Imp HD 1, Att ", "bite (1d4) or ", ""),
    ("Imp HD 1, Att ", "(", ""),
    ("Imp AC 12, HP 9\n", "Bite. Melee Weapon Attack: +1 to hit. Hit: 1 damage.\n", ""),
    ("| Foe | AC | HD |\n", "| Imp | 12 | 1 |\n", ""),
    ("", "a ring worth 5 gp, ", END),
    ("", "1 000 ", END),
    ("", "1d6+", END),
    ("", "**a", END),
    ("", "# ", END),
    ("", "x1", END),
    ("", "a-", END),
    ("", "<a", END),
    ("\n", "\t", ""),
];

pub const KEYS: &[Shape] = &[
    ("", "№. Cell. The straw is old and black, and something sleeps in it.\n", END),
    ("", "1. Cell of the rats\n", END),
    ("", "1. Rat on a hat\n2. Bat on a mat\n", END),
    ("", "## Cell of the rats\n", END),
    ("", "## №. Cell\n### Rats\nMany.\n", END),
    ("", "№\n\n\u{c}The Old Gaol\n", END),
    ("", "the straw is old and black and\n", END),
    ("", "Damp. №. Cell of the rats. ", END),
];

pub const MARKUP: &[Shape] = &[
    ("# A\n", "- ", "x"),
    ("# A\n", "> ", "x"),
    ("# A\n- ", "*a _b **c [d <e `` ", ""),
    ("# A\n- ", "[a](<b [[c @d[e]{f {.g ", ""),
    ("", "## Name №\nIt is so.\n", ""),
    ("", "## 1. Name\n- a\n", "1. x"),
    ("# A\n", "|1|a|\n|-|-|\n|2|b|\n\n", ""),
    ("# A\n", "<table><td>a</table>\n\n", ""),
    ("<html>", "<p><b id=№>x", ""),
    ("<html>", "<div/><ul><li>", "x"),
    ("<html>", "<table><tr><td>x", ""),
    ("<table>", "<td colspan=50 rowspan=50>x", "<tr><tr><tr>"),
    ("<html><p ", "a№ ", ">x"),
];

pub const TABLES: &[Shape] = &[
    ("", "№. Fog and rain on the moor\n", ""),
    ("", "№. Fog ", ""),
    ("", "1-9999. Roots:\n  1. Beets\n", ""),
    ("d6,Sky\n", "№,\"Fog, thick\n", ""),
    ("", "№,", "\na,b"),
    ("", "d2,Sky\n1,[Sky №]\n2,Sun\n\n", ""),
    ("", "str dex ", ""),
    ("[{", "\"k№\":\"a\",", "\"z\":1},{\"z\":\"b\"}]"),
    ("{", "\"k№\":[\"a\",\"b\"],", "\"z\":1}"),
    ("{\"results\":[", "{\"range\":[№,9999],\"text\":\"a\"},", "{\"range\":[1,1]}]}"),
    ("{\"_id\":\"a\",\"results\":[{\"range\":[1,1],\"text\":\"", "@UUID[a]", "\"}]}"),
    ("", "!import-table-item --A --<%%91%%>b№ --1 --\n", ""),
];
