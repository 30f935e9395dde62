//! Names for new knaves and henchmen.

use crate::play::Referee;

pub fn roll_name(referee: &mut Referee) -> String {
    format!("{} {}", NAMES[referee.draw(NAMES.len())], BYNAMES[referee.draw(BYNAMES.len())])
}

#[rustfmt::skip]
static NAMES: [&str; 72] = [
    "Agnes", "Alder", "Ansel", "Avice", "Barnaby", "Bede", "Bettany", "Bram", "Brisa", "Cade", "Cecily", "Clem",
    "Corvin", "Dagny", "Denzil", "Dorcas", "Edda", "Emeric", "Esk", "Fenn", "Fitch", "Frida", "Gammon", "Gisla",
    "Godric", "Hawise", "Hob", "Hulda", "Ibb", "Idony", "Ingram", "Isaude", "Jory", "Joss", "Jutta", "Kest",
    "Kinna", "Lambert", "Lettice", "Lorn", "Mabel", "Marl", "Merrin", "Nan", "Nessa", "Noll", "Odo", "Orla",
    "Osric", "Pell", "Perrin", "Petra", "Quill", "Rafe", "Rhoswen", "Rook", "Sabeth", "Sib", "Sorrel", "Tam",
    "Tibalt", "Tilda", "Ulric", "Una", "Varda", "Vesper", "Wat", "Wenna", "Wystan", "Yara", "Ysolt", "Zeb",
];

#[rustfmt::skip]
static BYNAMES: [&str; 40] = [
    "Ashgrove", "Blackthumb", "Bramble", "Candlewick", "Coldwater", "Crake", "Crookshank", "Dunnock", "Eelpie",
    "Fallow", "Farthing", "Gallowglass", "Greycloak", "Halfpenny", "Hemlock", "Inkwell", "Jackdaw", "Kettle",
    "Lackland", "Larkspur", "Latchkey", "Marrow", "Mudlark", "Nettle", "Ninefingers", "Oakum", "Pennyroyal",
    "Pickerel", "Quicklime", "Ragwort", "Rushlight", "Saltmarsh", "Sloe", "Tallow", "Thistle", "Tuppence",
    "Underbough", "Vetch", "Wormwood", "Yarrow",
];
