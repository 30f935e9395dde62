//! The rules of fights and of camp, in our own words, for looking up.

/// The end of its id, its title and its text.
pub(super) type Rule = (&'static str, &'static str, &'static str);

/// From Knave, by Ben Milton.
#[rustfmt::skip]
pub(super) static BASE_GAME: &[Rule] = &[
    ("abilities", "Abilities",
     "There are six: STR, DEX, CON, INT, WIS and CHA. Throw 3d6 for each in that order; the lowest die is its bonus, \
      and its defense is the bonus + 10. A new knave may swap two of them. No bonus goes above +10."),
    ("defense", "Defense rolls",
     "Instead of the foe rolling to hit, the defender can roll d20 and add their armor bonus (armor defense − 10). A \
      total over the attacker's ability defense turns the blow aside."),
    ("stunt", "Stunts",
     "To trip, shove, disarm or the like, make an opposed save against the target. The referee says what a success \
      does."),
    ("repair", "Repairs",
     "Each point of quality restored costs a tenth of the item's price."),
    ("armor", "Armor",
     "Armor defense is 11 with no armor, 12 in a gambeson, 13 in brigandine, 14 in chain, 15 in half plate and 16 in \
      full plate. A helmet and a shield each add 1."),
    ("rest", "Rest and healing",
     "A meal and a night's sleep heal d8 + CON bonus. Rest in a safe haven heals everything."),
    ("initiative", "Initiative",
     "Roll a d6 at the start of every round. On 1 to 3 the foes act first, and on 4 to 6 the party does."),
    ("morale", "Morale",
     "Foes have a rating, usually 5 to 9. Roll 2d6 when half of a group is down, when its leader falls, or when a \
      lone foe has lost half its HP. On a roll over the rating they flee or parley."),
    ("reaction", "Reactions",
     "When it is not plain how strangers take to the party, roll 2d6: 2 is hostile, 3 to 5 unfriendly, 6 to 8 \
      unsure, 9 to 11 talkative and 12 helpful."),
    ("monsters", "Monsters",
     "Unless it is given otherwise, a monster has 4 HP for each hit die, and its hit dice are its bonus to attacks \
      and saves. A descending armor class becomes 19 − AC from B/X, and 20 − AC from AD&D."),
    ("levels", "Experience and levels",
     "Every 1000 XP is a level. An accomplishment earns 50, 100 or 200 XP by its risk. At each new level, roll that \
      many d8s for your new maximum HP, or add 1 to the old maximum if the roll is lower. Then raise three different \
      abilities by 1."),
    ("henchmen", "Henchmen",
     "A knave can have as many henchmen as their CHA bonus."),
    ("spells", "Spells and spell books",
     "A book holds one spell, fills one slot, and can be cast from once a day. L stands for the caster's level. \
      Unless it says otherwise, a spell lasts L×10 minutes and reaches 40 ft. A target saves against the caster's \
      INT defense."),
    ("light", "Light",
     "A torch burns for an hour. A candle burns for four, and so does a lantern's fill of oil."),
];

/// Where it is silent.
#[rustfmt::skip]
pub(super) static OUR_RULINGS: &[Rule] = &[
    ("fight-rulings", "Foes' attacks and stunts: our rulings",
     "A foe's hit deals at least 1 damage. When players roll defense, a foe's advantage is their disadvantage. A \
      stunt raises the Daring doubt."),
    ("foe-rulings", "Foes and morale: our rulings",
     "Where a stat line is silent, a foe has 1 hit die, armor 11, damage d6 and morale 7. A lone AC of 10 or more is \
      ascending. A foe is down at 0 HP. One morale roll serves the whole side, against each foe's own rating, and \
      each cause counts once."),
    ("groups", "The four groups of schools",
     "Fire: Diabolism, Elementalism, Apotropaism. Water: Psychomancy, Vivimancy, Physiurgy. Earth: Necromancy, \
      Arachnomorphosis, Cunning Craft. Air: Spiritualism, Translocation, Rope Tricks. Fire clashes with Water, and \
      Earth with Air. The house rules can change all of this."),
    ("shop", "Buying and selling",
     "The smallest coins are spent first, and change is given. A shop offers half of an item's price, less for lost \
      quality. A repair is rounded up to a whole copper. Torches, candles and spikes go five to a slot."),
    ("level-rulings", "Levels: our rulings",
     "A roll equal to the old maximum also gives the old maximum + 1. Current HP rises by as much as the maximum \
      did."),
];
