//! One word for each thing, and what it means. Numbers and exceptions are left to the rules.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    pub word: &'static str,
    /// How it is written in a sentence, in lower case.
    forms: &'static [&'static str],
    /// The end of the id of the rule that says more.
    rule: &'static str,
    /// Two sentences.
    pub meaning: &'static str,
}

impl Term {
    /// By its word or any of its forms.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_it = |other: &&str| other.eq_ignore_ascii_case(name);
        GLOSSARY.iter().find(|term| is_it(&term.word) || term.forms.iter().any(is_it))
    }

    pub fn rule_id(&self) -> String {
        format!("knave.rule.{}", self.rule)
    }

    /// The length of the form that `text` begins with, as whole words.
    fn starts(&self, text: &str) -> Option<usize> {
        let fits = |form: &&&str| {
            text.split_at_checked(form.len())
                .is_some_and(|(head, tail)| head.eq_ignore_ascii_case(form) && !tail.starts_with(char::is_alphanumeric))
        };
        self.forms.iter().filter(fits).map(|form| form.len()).max()
    }
}

/// Where each term first stands in `text`, in order.
pub fn terms_in(text: &str) -> Vec<(Range<usize>, &'static Term)> {
    let mut found: Vec<(Range<usize>, &Term)> = Vec::new();
    let (mut done, mut in_word) = (0, false);
    for (at, letter) in text.char_indices() {
        if std::mem::replace(&mut in_word, letter.is_alphanumeric()) || at < done {
            continue;
        }
        let starting = GLOSSARY.iter().filter_map(|term| Some((term.starts(&text[at..])?, term)));
        if let Some((length, term)) = starting.max_by_key(|(length, _)| *length) {
            done = at + length;
            if found.iter().all(|(_, earlier)| earlier.word != term.word) {
                found.push((at..done, term));
            }
        }
    }
    found
}

const fn term(word: &'static str, forms: &'static [&'static str], rule: &'static str, meaning: &'static str) -> Term {
    Term { word, forms, rule, meaning }
}

/// A word with no forms is too common to be marked wherever it stands.
#[rustfmt::skip]
pub static GLOSSARY: &[Term] = &[
    term("Ability", &["abilities", "str", "dex", "con", "int", "wis", "cha"], "abilities",
        "Strength, Dexterity, Constitution, Intelligence, Wisdom or Charisma. Its bonus is added to your rolls, and \
         its defense is what others must beat."),
    term("Adrenaline", &["adrenaline"], "doubt",
        "The rush of passing a doubt for the first time. Your next roll has advantage."),
    term("Advantage", &["advantage", "disadvantage"], "save",
        "With advantage you roll two dice and keep the better. With disadvantage you keep the worse."),
    term("Ally", &["ally", "allies"], "allies",
        "A hireling, an animal or a won-over foe who fights on the party's side. They are rolled for as foes are."),
    term("Armor", &["armor"], "armor",
        "How hard someone is to hit. An attack must roll more than this number."),
    term("At hand", &["at hand", "quick slot", "quick slots"], "quick-slots",
        "What you hold or wear on your belt, in the four quick slots. In a fight, only these things are ready to use."),
    term("Attuning", &["attune", "attuned", "attuning"], "attuning",
        "Keeping a shard by you for a day, until it answers to you. Only then can you cast its spell."),
    term("Aura", &["aura", "auras"], "attuning",
        "The hold that its owner has on a shard. Nobody else can cast from it until the aura has faded."),
    term("Box", &["box", "boxes"], "doubt",
        "Each doubt has two, which are ticked as you gain nerve. One gives its save advantage, and two end the doubt."),
    term("Bundle", &["bundle", "bundles"], "bundles",
        "Small things of one sort that share a slot, such as five torches. You can drop, give or sell any part of \
         one."),
    term("Burden", &["burden", "burdens"], "burden",
        "Guilt from a mishap, which fills a slot as a thing would. It lifts when you make amends, or tick that doubt."),
    term("Card", &[], "one-table",
        "What this phone knows of a knave who is played on another. It is as new as the last scan of their code."),
    term("Catastrophe", &["catastrophe", "catastrophes"], "clash",
        "Magic gone badly wrong, after a clash or a mishap. The app rolls it, and applies it to the caster."),
    term("Charges", &["charges"], "treasure",
        "How many more times a magic item can be used. A charm regains them at dawn, and a wand never does."),
    term("Clash", &["clash", "clashes", "clashing"], "clash",
        "Some schools of magic cannot bear each other. To cast while a rival's spell runs nearby risks a catastrophe."),
    term("Critical hit", &["critical", "natural 20", "natural 1"], "critical",
        "A natural 20 is the die itself showing 20, which in an attack does more damage and wears armor down. A \
         natural 1 wears the weapon instead."),
    term("Defense", &["defense"], "defense",
        "The number that a roll against someone must beat. It is ten more than their bonus."),
    term("Doubt", &["doubt", "doubts", "wounding", "parleying", "slinking", "daring"], "doubt",
        "A thing that your knave lacks the nerve for: attacking, persuading, sneaking, risky feats or magic. The first \
         try each day calls for a save, and a failure brings a mishap."),
    term("HD", &["hd"], "monsters",
        "Hit dice, the measure of how mighty a foe is. They give its hit points, and its bonus to rolls."),
    term("Henchman", &["henchman", "henchmen"], "henchmen",
        "A knave who follows another. They have a whole sheet of their own."),
    term("Hireling", &["hireling", "hirelings"], "hirelings",
        "Someone paid by the day to carry, hold a light or fight. They have a few numbers, and no sheet."),
    term("HP", &["hp", "hit points", "unconscious"], "harm",
        "Hit points: how much harm someone can still take. A knave is unconscious at none, and dead below that."),
    term("Initiative", &["initiative"], "initiative",
        "The roll for which side acts first. It is made again every round."),
    term("Knave", &[], "playing",
        "The adventurer whom you play. A knave has no class: what you carry is what you can do."),
    term("Loot", &["loot"], "loot",
        "All that no one carries: treasure found, and things dropped. Anyone can pick from it, or split it."),
    term("Mishap", &["mishap", "mishaps"], "mishap",
        "What a failed save against a doubt costs you. Your action still happens, and then something goes wrong."),
    term("Morale", &["morale"], "morale",
        "How steady foes or hirelings are. When things go badly they roll against it, and may flee."),
    term("Pack", &["pack"], "quick-slots",
        "All your slots but the four at hand. In a fight, digging something out of it takes some rounds."),
    term("Quality", &["quality"], "quality",
        "How much more wear a weapon or a piece of armor can take, shown as pips. With none left it breaks."),
    term("Reaction", &["reaction"], "reaction",
        "The roll for how strangers or monsters take to the party. Not everything that you meet wants a fight."),
    term("Referee", &[], "refereeing",
        "The one who runs the game. They describe the world, play the foes, and say when to roll."),
    term("Round", &["round", "rounds"], "time",
        "Ten seconds of a fight. Everyone acts once in it."),
    term("Save", &["save", "saves"], "save",
        "The roll for anything risky: a twenty-sided die plus an ability's bonus. More than 15 passes."),
    term("School", &["school", "schools"], "groups",
        "One of the twelve kinds of magic. A shard's colour tells which it belongs to."),
    term("Shard", &["shard", "shards"], "shard",
        "A glowing stone that holds one spell. Any knave who has attuned to it can cast that spell, once a day."),
    term("Slot", &["slot", "slots"], "slots",
        "Room to carry one thing. When your slots are full, you must leave something behind."),
    term("Splintering", &["splinter", "splinters", "splintered"], "shield",
        "Letting your shield take a whole blow. You are unhurt, and the shield is gone."),
    term("Stunt", &["stunt", "stunts"], "stunt",
        "Tripping, shoving or disarming a foe instead of wounding it. It is a save against the foe's defense."),
    term("Table", &[], "one-table",
        "Everyone who is playing together, with their phones. The tab called Tables is another thing: rules to look \
         up, and lists to roll on."),
    term("Thread", &["thread", "threads"], "threads",
        "A note that stays open until you close it. With a day or a timer, it speaks up when it is due."),
    term("Turn", &["turns"], "time",
        "Ten minutes of exploring, enough to search a room. Torches burn down as turns pass."),
    term("Unidentified", &["unidentified"], "treasure",
        "You know only how it looks. Try it, or have the referee name it, to learn what it is."),
    term("Wanderers", &["wanderers"], "wanderers",
        "Whatever roams the place and may come upon the party. The longer you linger, the likelier they are."),
    term("Watch", &["watches"], "wilds",
        "Four hours of travel in the wilds. Three of them and a camp make a day."),
    term("XP", &["xp"], "levels",
        "Experience points, which the referee gives for what you achieve. Every thousand brings a level."),
];
