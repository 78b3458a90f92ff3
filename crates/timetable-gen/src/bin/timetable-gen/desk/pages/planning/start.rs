//! The first page of a school that has no timetable: the two ways to one.

use axum::response::Response;
use maud::html;
use timetable_gen::words::words;

use super::Visit;
use crate::desk::pages::frame::{self, Tab};

words! {
    enum Words {
        Title => ["Začněte rozvrhem", "Začnite rozvrhom", "Begin with a timetable"],
        Have => ["Rozvrh už mám", "Rozvrh už mám", "I have a timetable"],
        HaveHint => [
            "Tabulka z Excelu, nebo export z Bakalářů, aSc, Untisu či FET. Soubor sem můžete i přetáhnout.",
            "Tabuľka z Excelu alebo export z programov Bakaláři, aSc, Untis či FET. Súbor sem môžete aj presunúť.",
            "A spreadsheet, or an export from Bakaláři, aSc, Untis or FET. You can drop the file here too.",
        ],
        Upload => ["Nahrát rozvrh", "Nahrať rozvrh", "Upload a timetable"],
        Lack => ["Rozvrh teprve vytvořím", "Rozvrh ešte len vytvorím", "I am yet to make one"],
        LackHint => [
            "Zadáte úvazky a kdy kdo nemůže. Program hodiny rozmístí, a vy pak přesunete, co budete chtít.",
            "Zadáte úväzky a kedy kto nemôže. Program hodiny rozmiestni a vy potom presuniete, čo budete chcieť.",
            "You give the teachers' loads and free times. The program places the lessons, and you move what you like.",
        ],
        Make => ["Vytvořit rozvrh", "Vytvoriť rozvrh", "Make a timetable"],
    }
}

pub async fn page(visit: Visit) -> Response {
    if !visit.now.lacks_timetable() {
        return visit.go_to("");
    }
    let title = visit.say(Words::Title);
    let content = html! {
        div.narrow {
            div.heading { h1 { (title) small { (visit.now.folder().display()) } } }
            div.ways {
                form.card method="post" action="files" enctype="multipart/form-data" {
                    h2.name { (visit.say(Words::Have)) }
                    p { (visit.say(Words::HaveHint)) }
                    label.button.primary.chooser { (visit.say(Words::Upload)) input type="file" name="file" multiple data-sends; }
                }
                section.card {
                    h2.name { (visit.say(Words::Lack)) }
                    p { (visit.say(Words::LackHint)) }
                    a.button.primary href="loads" { (visit.say(Words::Make)) }
                }
            }
        }
    };
    frame::page(&visit, Tab::Day, &title, content)
}
