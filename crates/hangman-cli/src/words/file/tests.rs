use super::*;

/// `word=clue/word`
fn read(text: &str) -> String {
    let list = parse(text).unwrap_or_else(|error| panic!("{text:?}: {error:#}"));
    let entries = list.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={}", entry.word.text(), clue.text()),
        None => entry.word.text(),
    });
    entries.collect::<Vec<_>>().join("/")
}

fn refusal(text: &str) -> String {
    format!("{:#}", parse(text).unwrap_err())
}

#[test]
fn a_list_is_the_same_however_it_was_saved() {
    for text in [
        "pes\nkočka\n",
        "# zvířata\r\n\r\n  PES # štěká; hlídá,kouše\r\nkoc\u{30c}ka",
        "pes\rkočka\r",
        "\"pes\";;\n;;\n\u{feff}kočka,\t",
        ";pes\n;\"kočka\"\n;# konec",
        "pes,,\n \"kočka\" ,,",
    ] {
        assert_eq!(read(text), "pes/kočka", "{text:?}");
    }
}

#[test]
fn clues_are_the_same_from_any_spreadsheet() {
    for text in [
        "pes;štěká, hlídá\nles\nkos;zpívá",
        "pes ; štěká, hlídá # poznámka; druhá\nles;\nkos;zpívá;# poznámka",
        "pes\tštěká, hlídá\nles\t\nkos\tzpívá\n",
        "pes,\"štěká, hlídá\"\r\nles,\r\nkos,zpívá\r\n",
        "\"pes\",\"štěká,\nhlídá\"\n\"les\",\"\"\n\"kos\",\"zpívá\"",
        "Týden 12\n\nč.;nápověda;slovo;strana\n1;štěká, hlídá;pes;7\n2;;les\n3;zpívá;kos;\n4;;;",
        "word, clue\npes,\"štěká, hlídá\"\nles\nkos, zpívá",
        "sep=;\n;Slovo;Nápověda\n;;\n;pes;štěká, hlídá;\n;les;;\n;kos;zpívá;",
    ] {
        assert_eq!(read(text), "pes=štěká, hlídá/les/kos=zpívá", "{text:?}");
    }
}

#[test]
fn a_phrase_keeps_its_punctuation() {
    assert_eq!(
        read("Hello, world!\nSt. Louis\n1,000 miles"),
        "hello, world!/st. louis/1,000 miles"
    );
    assert_eq!(read("Kdo šetří, má za tři.;přísloví"), "kdo šetří, má za tři.=přísloví");
    assert_eq!(read("\"Hello, world!\",pozdrav"), "hello, world!=pozdrav");
    assert_eq!(read("\"Err; forgive\"\n\"Say \"\"no\"\"\""), "err; forgive/say \"no\"");
    assert_eq!(read("„Ano,“ řekl."), "„ano,“ řekl.");
}

#[test]
fn a_clue_keeps_its_marks_and_steers_no_terminal() {
    assert_eq!(read("cis;C# nebo #1\npes;dělá \"haf\""), "cis=C# nebo #1/pes=dělá \"haf\"");
    assert_eq!(read("pes,štěká; hlídá\nkos,zpívá"), "pes=štěká; hlídá/kos=zpívá");
    assert_eq!(read("pes;\u{1b}[2J"), "pes=�[2J");
}

#[test]
fn a_bad_or_ambiguous_line_is_named() {
    for (text, line, cause) in [
        ("pes\r\n\r\n# x\r\n42", 4, "a word needs"),
        ("a;\"b\nc\"\n\n42", 4, "a word needs"),
        ("pes;dog;Hund", 1, "more columns"),
        ("slovo;nápověda\npes;štěká; hlídá", 2, "more columns"),
        ("slovo;nápověda\n;štěká", 2, "no word before it"),
        ("pes,kos,les", 1, "more columns"),
        ("pes;štěká\nles;šumí\nkos,zpívá", 3, "several columns"),
        ("pes,štěká\nHello, world!", 2, "in quotes"),
        ("pes;štěká\n;zpívá", 2, "no word before it"),
        ("les\npes;\"štěká\nkos;zpívá\n", 2, "never closed"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.starts_with(&format!("line {line}: ")), "{refusal}");
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(refusal("# nothing\n\n").contains("no word"));
    assert!(refusal(&"a\n".repeat(1_000_001)).contains("limit of 1000000 words"));
}

#[test]
fn fuzzed_lists_are_refused_or_survive_a_saved_game() {
    let examples = [
        "# zvířata\nkočka\r\nrock 'n' roll\n\"R2-D2\";\n",
        "Straße\nİzmir\nΟΔΟΣ\n竜\nışık\n",
        "slovo;nápověda\npes;štěká, hlídá # x\nAhoj, světe!;\"a;\nb\"\n",
        "pes,\"štěká, hlídá\"\nkos,zpívá\n",
    ];
    test_support::fuzz::run_parser(3000, &examples, |bytes| {
        let Ok(list) = super::read(bytes, None) else {
            return false;
        };
        let json = serde_json::to_string(&list).unwrap();
        assert_eq!(serde_json::from_str::<OwnList>(&json).unwrap(), list);
        assert_eq!(games_core::text::sanitize(&json), json);
        true
    });
}
