use knavesack::save::typed;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Debug, PartialEq, Deserialize)]
struct Pack {
    owner: String,
    #[serde(default)]
    coins: u8,
    friend: Option<String>,
    #[serde(skip)]
    open: bool,
    things: Vec<Thing>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Thing {
    Rope,
    Torch(i32),
    Map(u8, u8),
    Potion { doses: i32, sealed: bool },
}

fn fault(things: Value) -> String {
    typed::<Pack>(&json!({"owner": "Wren", "things": things})).unwrap_err().to_string()
}

#[test]
fn it_reads_what_serde_json_reads() {
    let things = json!(["rope", {"torch": -3}, {"map": [1, 2]}, {"potion": {"sealed": true, "doses": 2}}]);
    for pack in [
        json!({"things": things, "friend": "Ash", "coins": 255, "owner": "Wren"}),
        json!({"owner": "Wren", "things": [], "friend": null, "open": true, "unknown": 1.5}),
        json!({"owner": "Wren", "things": things}),
    ] {
        assert_eq!(typed::<Pack>(&pack).unwrap(), Pack::deserialize(&pack).unwrap());
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    assert_eq!(fault(json!(["rope", {"potion": {"doses": 2}}])), "things.1.sealed is missing");
    assert_eq!(fault(json!([{"torch": 1.5}])), "things.0 is not a whole number");
    assert_eq!(fault(json!([{"map": [1, 256]}])), "things.0.1 is out of range");
    assert_eq!(fault(json!([{"map": [1, 2, 3]}])), "things.0 should list 2 values, not 3");
    assert_eq!(fault(json!(["sword"])), "things.0 cannot be “sword”");
    assert_eq!(fault(json!([{"rope": 2}])), "things.0 takes no value");
    assert_eq!(fault(Value::Null), "things is not a list");
    assert_eq!(typed::<Pack>(&json!([])).unwrap_err().to_string(), "it is not an object");
}

#[test]
fn a_wrong_value_is_never_taken_for_its_default() {
    for coins in [json!(null), json!("7"), json!(-1), json!(256)] {
        assert!(typed::<Pack>(&json!({"owner": "Wren", "things": [], "coins": coins})).is_err());
    }
}
