//! `--generate`: the manual page and shell completions.

use std::io;

use clap::{Command, ValueEnum};
use clap_complete::Shell;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Generated {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
}

pub fn generate(what: Generated, mut command: Command) -> io::Result<Vec<u8>> {
    let shell = match what {
        Generated::Man => return manual(command),
        Generated::Bash => Shell::Bash,
        Generated::Zsh => Shell::Zsh,
        Generated::Fish => Shell::Fish,
        Generated::Powershell => Shell::PowerShell,
    };
    // Into memory first: clap_complete panics when a write fails.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(script)
}

/// One page that holds the subcommands too, since no pages of their own are installed.
fn manual(command: Command) -> io::Result<Vec<u8>> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let main = clap_mangen::Man::new(command.clone());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let title = format!("{} {}", command.get_name(), subcommand.get_name());
        let help = subcommand.clone().term_width(72).render_help().to_string();
        page.extend(preformatted(&title, &help).bytes());
    }
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string();
        page.extend(preformatted("Examples", examples.trim_start_matches("Examples:\n")).bytes());
    }
    Ok(page)
}

/// A roff section that keeps its lines and spaces.
fn preformatted(title: &str, text: &str) -> String {
    let body: String = text.lines().map(roff_line).collect();
    format!(".SH \"{}\"\n.nf\n{body}.fi\n", title.to_uppercase())
}

/// `\&` keeps a line that begins with a dot from being a request.
fn roff_line(line: &str) -> String {
    format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq"))
}
