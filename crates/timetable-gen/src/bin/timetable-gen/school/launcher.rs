//! The script in a school's folder that opens its desk with a double click, on Windows.

use std::iter;
use std::path::{self, Path};

use games_core::lang::Lang;
use timetable_gen::problem::Result;
use timetable_gen::settings::FILE_NAME;
use timetable_gen::words::{Say, words};

words! {
    enum Words {
        Name => ["Otevřít.cmd", "Otvoriť.cmd", "Open.cmd"],
        NoProgram => [
            "Program není tam, kde byl. Přetáhněte tuto složku na timetable-gen.exe.",
            "Program nie je tam, kde bol. Presuňte tento priečinok myšou na timetable-gen.exe.",
            "The program is not where it was. Drop this folder on timetable-gen.exe.",
        ],
    }
}

pub fn write(folder: &Path, lang: Lang) -> Result<()> {
    // Without it the school is whole, and is opened from the program.
    let (Ok(program), Ok(folder)) = (std::env::current_exe(), path::absolute(folder)) else {
        return Ok(());
    };
    super::write(&folder.join(Words::Name.say(lang)), script(&folder, &program, lang).as_bytes())
}

/// The program is looked for from the folder, which holds when both have moved, as on a memory
/// stick; then where it is now; and on a colleague's computer by its name.
fn script(folder: &Path, program: &Path, lang: Lang) -> String {
    let escaped = |path: &str| path.replace('%', "%%");
    let relative = escaped(&way(folder, program));
    let absolute = escaped(&program.to_string_lossy());
    let lines = [
        // The rest is then read as UTF-8.
        "chcp 65001 >nul".to_owned(),
        format!(r#"set "program=%~dp0{relative}""#),
        format!(r#"if not exist "%program%" set "program={absolute}""#),
        r#"if not exist "%program%" for %%p in (timetable-gen.exe) do @set "program=%%~$PATH:p""#
            .to_owned(),
        format!(
            r#"if not exist "%program%" (echo {}& pause & exit /b 1)"#,
            Words::NoProgram.say(lang)
        ),
        format!(r#""%program%" desk "%~dp0{FILE_NAME}" || pause"#),
    ];
    lines.map(|line| format!("@{line}\r\n")).concat()
}

/// Between two drives it leads nowhere.
fn way(from: &Path, to: &Path) -> String {
    let shared = iter::zip(from, to).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    let down = to.iter().skip(shared).map(|name| name.to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_to_the_program_leaves_out_what_both_paths_share() {
        let (folder, program) = ("/Nováková/Documents/Rozvrh", "/Nováková/100%/timetable-gen.exe");
        let script = script(Path::new(folder), Path::new(program), Lang::En);
        assert!(script.contains(r#""program=%~dp0..\..\100%%\timetable-gen.exe""#), "{script}");
        assert!(script.contains(r#""program=/Nováková/100%%/timetable-gen.exe""#), "{script}");
    }
}
