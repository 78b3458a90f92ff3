//! Rosters: the built-in one, and files.

use test_support::{Folder, Value, json};

use crate::{DUEL, creature, with_roster};

fn imp(name: &str) -> Value {
    creature(name, 20, 10, &[(5, 2, 0.9)])
}

#[test]
fn a_roster_is_written_to_a_new_file_only() {
    let folder = Folder::new();
    let list = DUEL.call(["list", "--json"]).within(&folder);
    let call = list.clone().args(["-o", "mine.json"]);
    assert_eq!(call.run().success().stdout, "");
    assert_eq!(folder.read("mine.json"), list.run().stdout);
    call.run().failure(1, "mine.json");
}

#[test]
fn the_built_in_roster_is_listed_and_its_json_is_a_roster() {
    let roster = DUEL.call(["list", "--json"]).run().success().last_event();
    let listed = DUEL.call(["list"]).run().success().stdout;
    let creatures = roster.as_array().unwrap();
    assert!(creatures.len() >= 8);
    for creature in creatures {
        let attacks = creature["attacks"].as_array().unwrap();
        let points = attacks.iter().map(|attack| &attack["strength"]).chain([&creature["health"]]);
        assert!(points.into_iter().all(|points| points.as_u64().unwrap() % 5 == 0));
        assert!(
            attacks
                .iter()
                .chain([creature])
                .all(|it| listed.contains(it["name"].as_str().unwrap()))
        );
    }
    assert_eq!(with_roster(&Folder::new(), &roster, &["list"]).run().success().stdout, listed);
}

#[test]
fn a_bad_roster_is_refused_by_name() {
    let jab = &imp("")["attacks"][0];
    let cases = [
        (
            "/1/attacks/0/possibility",
            json!(0),
            "creature \"Orc\": attack \"Jab 1\": the possibility",
        ),
        ("/1/attacks/0/possibility", json!(90), "write 90% as 0.9"),
        ("/1/attacks/0/possibility", json!(-0.5), "the possibility is -0.5"),
        ("/1/attacks/0/strength", json!(0), "\"Jab 1\": the strength must be at least 1"),
        ("/1/attacks/0/energy", json!(11), "\"Orc\": it has no usable attack"),
        ("/1/attacks", json!([]), "\"Orc\": it has no usable attack"),
        ("/1/attacks", json!([jab, jab]), "two attacks are named \"Jab 1\""),
        ("/1/name", json!(" IMP"), "two creatures are named \"IMP\""),
        ("/1/name", json!(" "), "creature 2 has no name"),
        ("/1/health", json!(0), "\"Orc\": the health must be at least 1"),
        ("/1/health", json!(-5), "at [1].health"),
        ("/1/health", json!(2.5), "expected a whole number"),
        ("/1", json!({ "name": "Orc" }), "missing field `health`"),
        ("", json!([]), "no creature"),
        ("", imp("Imp"), "expected a list, in [square brackets]"),
    ];
    for (pointer, value, cause) in cases {
        let mut roster = json!([imp("Imp"), imp("Orc")]);
        *roster.pointer_mut(pointer).unwrap() = value;
        let output = with_roster(&Folder::new(), &roster, &["--json"]).run();
        assert_eq!(output.failure(1, "roster.json: ").failure(1, cause).stdout, "");
    }
}

#[test]
fn the_limits_hold_from_both_sides() {
    type Make = fn(u32) -> Value;
    let limits: [(u32, Make); 4] = [
        (1_000_000_000, |points| json!([creature("A", points, points, &[(points, points, 1.0)])])),
        (100, |count| json!([creature("A", 1, 1, &vec![(1, 1, 1.0); count as usize])])),
        (100, |length| json!([imp(&"ř".repeat(length as usize))])),
        (1_000, |count| (0..count).map(|number| imp(&format!("Imp {number}"))).collect()),
    ];
    for (limit, roster) in limits {
        let play = |size| {
            let flags = ["--creatures", "1,1", "--computer", "both", "--level", "greedy"];
            with_roster(&Folder::new(), &roster(size), &flags).run()
        };
        play(limit).success();
        play(limit + 1).failure(1, &limit.to_string());
    }
    let table = |count| with_roster(&Folder::new(), &limits[3].1(count), &["solve"]).run();
    table(100).success();
    table(101).failure(1, "2 to 100 creatures");
    table(1).failure(1, "2 to 100 creatures");
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let plain = r#"[{"name": "Šotek", "health": 20, "energy": 10,
        "attacks": [{"name": "Jab", "strength": 5, "energy": 2, "possibility": 1}]}]"#;
    let folder = Folder::new();
    let list = |bytes: &[u8]| {
        DUEL.call(["list", "--roster"]).arg(folder.write("roster.json", bytes)).run()
    };
    let (before, after) = plain.split_once('Š').unwrap();
    let forms: [Vec<u8>; 5] = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [before.as_bytes(), b"\x8a", after.as_bytes()].concat(),
        plain.replace('Š', " S\u{30c}").into(),
        plain.replace("20,", "20.0, \"note\": \"small\",").into(),
    ];
    for form in forms {
        assert_eq!(list(&form).success().stdout, list(plain.as_bytes()).success().stdout);
    }
    list(&plain.as_bytes()[..40]).failure(1, "cut short");
}

#[test]
fn added_creatures_come_after_the_built_in_ones_and_need_names_of_their_own() {
    let folder = Folder::new();
    for name in ["Imp", "Orc", "baba jaga"] {
        folder.write(name, json!([imp(name)]).to_string());
    }
    let list = |file| DUEL.call(["list", "--json", "--add", "Imp", "--add", file]).within(&folder);
    let roster = list("Orc").run().success().last_event();
    assert_eq!([0, 8, 9].map(|index| &roster[index]["name"]), ["Pikachu", "Imp", "Orc"]);
    list("Imp").run().failure(1, "Imp: there already is a creature named \"Imp\"");
    list("baba jaga").run().failure(1, "--roster");
}

#[test]
fn effects_count_only_under_the_tactical_rules() {
    let folder = Folder::new();
    let list = |roster: &Value, rules| {
        with_roster(&folder, roster, &["list", "--json", "--rules", rules]).run()
    };
    for (field, good, bad, cause) in [
        ("heal", json!(4), json!(5), "must heal less than its strength, 5"),
        ("drain", json!(9), json!("a lot"), "at [0].attacks[0].drain"),
        ("stun", json!(true), json!(0.5), "expected a boolean"),
    ] {
        let mut roster = json!([imp("Imp")]);
        roster[0]["attacks"][0][field] = good;
        assert_eq!(list(&roster, "tactical").success().last_event(), roster);
        roster[0]["attacks"][0][field] = bad;
        list(&roster, "tactical").failure(1, cause);
        assert_eq!(list(&roster, "classic").success().last_event(), json!([imp("Imp")]));
    }
}

#[test]
fn art_is_lines_of_text_and_anything_else_is_only_a_warning() {
    let list = |art: Value| {
        let mut roster = json!([imp("Imp")]);
        roster[0]["art"] = art;
        with_roster(&Folder::new(), &roster, &["list", "--json"]).run().success()
    };
    for art in [json!([" o o", "  -"]), json!(" o o \r\n  -\n")] {
        assert_eq!(list(art).last_event()[0]["art"], json!([" o o", "  -"]));
    }
    assert_eq!(list(json!(vec!["x".repeat(40); 12])).stderr, "");
    for art in [json!(7), json!([1]), json!(vec!["x"; 13]), json!("x".repeat(41))] {
        let output = list(art);
        assert!(output.stderr.contains("creature \"Imp\": the art is left out"), "{output}");
        assert_eq!(output.last_event(), json!([imp("Imp")]));
    }
}

#[test]
fn the_encoding_can_be_named() {
    let folder = Folder::new();
    let text = json!([imp("Se~or")]).to_string();
    let bytes: Vec<u8> = text.bytes().map(|byte| if byte == b'~' { 0xf1 } else { byte }).collect();
    let call = DUEL.call(["list", "--json", "--encoding", "windows-1252", "--roster"]);
    let roster = call.arg(folder.write("roster.json", bytes)).run().success().last_event();
    assert_eq!(roster[0]["name"], "Señor");
}
