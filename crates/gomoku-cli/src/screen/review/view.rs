//! How the review board looks.

use games_core::screen::Key;
use games_core::style::Style;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::layout::Places;
use super::{Dialog, ReviewScreen, best_moves, graph, move_list};
use crate::looks::{BOLD, FAINT, style_of};
use crate::messages::Messages;
use crate::review::Summary;
use crate::screen::board::BoardView;
use crate::screen::dialog;
use crate::screen::status::{self, Status};
use crate::screen::window::Sheet;

impl ReviewScreen {
    pub(super) fn paint(&self, sheet: &mut Sheet) {
        let (words, position) = (sheet.looks.words, self.line.position());
        let places = Places::new(status::above(sheet.area()), position.board().size());
        let summary = self.findings.summary(&self.line);
        let lines = self.findings.best_lines(position.moves());

        self.paint_title(sheet, places.title);
        let plain = BoardView::new(position, places.scale);
        let board = BoardView {
            focus: self.aim.unwrap_or(plain.focus),
            shows_cursor: self.aim.is_some() && !sheet.typed.is_empty(),
            is_on_paper: true,
            numbered_from: self.shows_numbers.then_some(0),
            notes: best_moves::notes(lines),
            ..plain
        };
        board.paint(sheet, places.board);
        best_moves::paint(
            sheet,
            places.best_moves,
            position,
            lines,
            summary.chances[self.line.ply()],
        );
        move_list::paint(sheet, places.moves, &self.line, &summary);
        if let Some(area) = places.mistakes {
            move_list::paint_mistakes(sheet, area, &self.line, &summary);
        }
        graph::paint(sheet, places.graph, &self.line, &summary, self.progress);
        self.status(words, sheet.typed, &summary).paint(sheet);

        match &self.dialog {
            Some(Dialog::Help) => {
                let rule = words.rule(position.board().rule());
                dialog::paint_help(sheet, &words.review_keys(), &[words.review_legend(), &rule]);
            }
            Some(Dialog::Leave) => dialog::paint_leave(sheet),
            Some(Dialog::Save(field)) => field.paint(sheet),
            None => {}
        }
    }

    fn paint_title(&self, sheet: &mut Sheet, area: Rect) {
        let (words, game) = (sheet.looks.words, self.line.game());
        let name = self.name.as_deref().unwrap_or(words.review_button());
        let rules = format!(
            "  {} · {}",
            Messages::size(game.setup().size),
            words.rule_name(game.setup().rule)
        );
        sheet.render(
            Line::from(vec![Span::styled(format!(" {name}"), BOLD), Span::styled(rules, FAINT)]),
            area,
        );
        if let Some(result) = words.result(game) {
            let style = game.winner().map_or(BOLD, style_of);
            sheet.render(
                Line::from(Span::styled(format!("  {result} "), style)).right_aligned(),
                area,
            );
        }
    }

    fn status(&self, words: Messages, typed: &str, summary: &Summary) -> Status {
        let (position, mut status) = (self.line.position(), Status::default());
        match (&self.notice, summary.mistake(self.line.ply())) {
            _ if !typed.is_empty() => status.typed(typed),
            (Some(notice), _) => status.text(notice, Style::PLAIN),
            (None, Some(mistake)) => status.text(
                words.mistake(mistake.cell, mistake.is_blunder, mistake.better),
                style_of(mistake.player),
            ),
            (None, None) if position.is_over() => {}
            (None, None) => status.text(words.to_move(position.turn()), style_of(position.turn())),
        }
        if self.line.branch().is_some() {
            status.key(Key::Char('s'), words.save_action());
            status.key(Key::Char('p'), words.play_on_action());
            status.key(Key::Esc, words.back_action());
        } else {
            status.key(Key::Char('p'), words.play_on_action());
            status.key(Key::Char('#'), words.numbers_action());
            status.key(Key::Right, words.step_action());
            status.key(Key::Tab, words.mistake_action());
        }
        status.key(Key::Char('h'), words.help_action());
        status.key(Key::Char('q'), words.quit_action());
        status
    }
}
