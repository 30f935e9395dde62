use knavesack::board::Game;
use knavesack::play::Document;
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../samples/v1/game.json");

fn read(change: impl Fn(&mut Value)) -> Result<Game, String> {
    let mut value: Value = serde_json::from_str(SAMPLE).unwrap();
    change(&mut value);
    let game: Game = serde_json::from_value(value).map_err(|error| error.to_string())?;
    game.validate().map_err(|refusal| refusal.into_reason())?;
    Ok(game)
}

#[test]
fn the_sample_is_read_and_written_unchanged() {
    assert_eq!(serde_json::to_value(read(|_| {}).unwrap()).unwrap(), serde_json::from_str::<Value>(SAMPLE).unwrap());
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
