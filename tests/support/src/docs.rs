//! The examples in the README and in `docs/`, run for real.

use std::{env, fs};

use crate::{Call, Folder, Program, repository};

/// Runs every `console` block that calls this program, each in an empty folder, and compares stdout
/// and stderr with the block. There, a line `...` stands for any lines and `[..]` for any text.
pub fn check_examples(program: Program) {
    let docs = fs::read_dir(repository("docs"))
        .expect("the docs are there")
        .flatten()
        .map(|entry| entry.path());
    let pages = docs
        .chain([repository("README.md")])
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut checked = 0;
    for page in pages {
        let text = fs::read_to_string(&page).unwrap_or_default();
        for block in text.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next())
        {
            let steps = steps(block);
            if steps
                .iter()
                .any(|(command, _)| command.split_whitespace().any(|word| word == program.name()))
            {
                let folder = Folder::new();
                steps
                    .iter()
                    .for_each(|(command, expected)| check(program, &folder, command, expected));
                checked += 1;
            }
        }
    }
    assert!(checked > 0, "the docs have no example of {}", program.name());
}

/// Each command, its continuation lines included, with the output under it.
fn steps(block: &str) -> Vec<(String, String)> {
    let mut steps: Vec<(String, String)> = Vec::new();
    for line in block.lines() {
        match (line.strip_prefix("$ "), steps.last_mut()) {
            (_, Some((command, _))) if command.ends_with(['\\', '|']) => {
                *command += &format!("\n{line}")
            }
            (Some(command), _) => steps.push((command.to_owned(), String::new())),
            (None, Some((_, output))) => *output += &format!("{}\n", line.trim_end()),
            (None, None) => panic!("a console block begins with a command: {block}"),
        }
    }
    steps
}

fn check(program: Program, folder: &Folder, command: &str, expected: &str) {
    let binaries = program.path().parent().expect("a binary is in a folder").display();
    let path = format!("{binaries}:{}", env::var("PATH").unwrap_or_default());
    let output = Call::of("sh")
        .args(["-c", &format!("exec 2>&1\n{command}")])
        .env("PATH", path)
        .within(folder)
        .run();
    // Editors drop the space after a prompt that ends a line.
    let actual: String =
        output.stdout.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    // The command leads both sides, so that a difference shows which example it is in.
    let sides = [actual.as_str(), expected].map(|text| format!("$ {command}\n{text}"));
    snapbox::Assert::new().normalize_paths(false).eq(&sides[0], &sides[1]);
}
