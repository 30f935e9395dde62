use knavesack::board::bot::Thinking;
use knavesack::board::{GainRule, Game, Level, Phase, Rules, Setup};
use knavesack::play::Document;
use knavesack::play::script::Script;
use serde_json::{Value, json};

use crate::table::*;

const SAMPLE: &str = include_str!("../samples/v1/game.json");

fn read(change: impl Fn(&mut Value)) -> Result<Game, String> {
    let mut value: Value = serde_json::from_str(SAMPLE).unwrap();
    change(&mut value);
    let game: Game = serde_json::from_value(value).map_err(|error| error.to_string())?;
    game.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(game)
}

fn holds_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| holds_all_of(&now[key], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds_all_of(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_game_of_the_first_format_opens_whole_and_keeps_its_unlimited_gain() {
    let mut game = read(|_| {}).unwrap();
    assert!(holds_all_of(&serde_json::to_value(&game).unwrap(), &serde_json::from_str(SAMPLE).unwrap()));
    assert_eq!(game.position.rules.gains, GainRule::Unlimited);
    Script::seeded(1).play(&mut game, play("Poison", "d4", "d5"), &[]).unwrap();
    assert_eq!(game.record.scenes().last().unwrap().board, game.position.board);
}

#[test]
fn a_damaged_record_is_refused() {
    for deed in ["d4/z9", "escape/a1/7", "Ace/d4/d5", "out/Green", ""] {
        let record = json!({"start": [], "turns": [["white", 1, [deed]]]});
        assert!(read(|game| game["record"] = record.clone()).unwrap_err().contains("is not a move"), "{deed}");
    }
    assert!(read(|game| game["position"]["taken"] = json!([255, 0, 0, 0])).unwrap_err().contains("More pawns"));
    assert!(read(|game| game["struck_out"] = json!(["Kiss"])).unwrap_err().contains("struck out"));
}

#[test]
fn a_very_long_game_forgets_its_oldest_turns_and_still_replays() {
    let mut game = game(position(&["Knave a1", "Knave h8"], &[]));
    let mut script = Script::seeded(1);
    for round in 1..=1010 {
        (game.position.round, game.position.phase) = (round, Phase::Move(1));
        let [from, to] = if round % 2 == 1 { ["a1", "a2"] } else { ["a2", "a1"] };
        script.play(&mut game, step(from, to), &[]).unwrap();
    }
    let scenes: Vec<_> = game.record.scenes().collect();
    assert_eq!((scenes.len(), scenes[0].round, scenes[999].board), (1000, 11, game.position.board));
}

#[test]
fn a_damaged_game_is_refused_with_its_fault() {
    for (path, value, fault) in [
        ("/position/hands/0/0", json!("Ace"), "no card called Ace"),
        ("/position/discards", json!(["Poison"]), "in two places"),
        ("/position/hands/2", json!(["Guard"]), "A seat is used"),
        ("/position/mover", json!("blue"), "A seat is used"),
        ("/position/board/0/0", json!("i9"), "a1 to h8"),
        ("/position/board/0/0", json!("h8"), "two pawns stand on one square"),
        ("/position/board", json!([]), "does not fit"),
        ("/position/phase", json!({"move": 7}), "does not fit"),
        ("/position/phase", json!("placing"), "does not fit"),
        ("/position/phase", json!("roll"), "unknown variant"),
        ("/position/round", json!(51), "out of range"),
        ("/position/rules/opening_hand", json!(200), "opening hand"),
        ("/position/rules/turn_limit", json!(u32::MAX), "turn limit"),
        ("/setup/players", json!([]), "number of players"),
        ("/setup/players/0/name", json!(" "), "White's name cannot be empty"),
        ("/setup/players/1/name", json!("Wren"), "cannot share a name"),
    ] {
        let reason = read(|game| *game.pointer_mut(path).unwrap() = value.clone()).unwrap_err();
        assert!(reason.contains(fault), "{path}: {reason}");
    }
}

#[test]
fn a_game_of_the_second_format_opens_whole_with_its_record() {
    let mut stored: Value = serde_json::from_str(include_str!("../samples/v2/game.json")).unwrap();
    stored["record"] = json!({"start": stored["position"]["board"], "turns": [["white", 1, ["a1/a2"]]]});
    let game: Game = serde_json::from_value(stored.clone()).unwrap();
    assert!(game.validate().is_ok() && holds_all_of(&serde_json::to_value(&game).unwrap(), &stored));
}

/// A standard game between two Easy players, and the game before its last decision.
fn played_out(seed: u64) -> (Game, Game) {
    let (mut game, mut script) = (Game::new(Rules::STANDARD, Setup::people(Rules::STANDARD)), Script::seeded(seed));
    let mut nearly = game.clone();
    while game.position.ending().is_none() {
        nearly = game.clone();
        let plan = Thinking::new(Level::Easy, &game.position.view(game.position.mover), seed).finish();
        script.play_at_random(&mut game, plan[0]).unwrap();
    }
    (game, nearly)
}

#[test]
fn a_finished_games_record_is_stored_in_less_than_half_the_room_and_still_replays() {
    let (game, nearly) = played_out(19);
    let [finished, going] = [&game, &nearly].map(|game| serde_json::to_string(&game.record).unwrap().len());
    assert!(finished * 2 < going, "{finished} of {going}");
    let packed = serde_json::to_string(&game).unwrap();
    let read: Game = serde_json::from_str(&packed).unwrap();
    assert_eq!((&read, read.validate()), (&game, Ok(())));
    assert_eq!(read.replay().last().unwrap().board, game.position.board);
    assert_eq!(read.replay()[0].round, 1);

    let mut damaged: Value = serde_json::from_str(&packed).unwrap();
    damaged["record"]["packed"] = json!(damaged["record"]["packed"].as_str().unwrap()[..400]);
    assert!(serde_json::from_value::<Game>(damaged).unwrap_err().to_string().contains("turns is damaged"));
}
