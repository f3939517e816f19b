//! The XML in which GIPF for One saves a game. It is read as a stream, and no entity of its own is expanded.

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use crate::import::{ImportError, Starter, Transcript, excerpt};
use crate::rules::Variant;
use crate::rules::typed::normalise;

const MALFORMED: ImportError = ImportError::Malformed("GIPF for One");

#[derive(Default)]
struct Save {
    variant: Option<Variant>,
    players: [String; 2],
    actions: Vec<String>,
    pushes: usize,
    /// The board has positions too.
    is_in_log: bool,
    /// The text of the element that is being read.
    text: String,
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Result<String, ImportError> {
    // The check for repeated attributes takes quadratic time.
    let mut attributes = element.attributes();
    let found = attributes.with_checks(false).map_while(Result::ok).find(|attribute| attribute.key.as_ref() == name);
    found.map(|attribute| attribute.value.trim().to_owned()).ok_or(MALFORMED)
}

impl Save {
    fn open(&mut self, element: &BytesStart<'_>) -> Result<(), ImportError> {
        self.text.clear();
        match element.name().as_ref() {
            "gipfgame" => {
                let rules = attribute(element, "type")?;
                self.variant = Some(
                    Variant::named(&format!("gipf-{rules}"))
                        .ok_or_else(|| ImportError::UnknownVariant(excerpt(&rules)))?,
                );
            }
            "gamelog" => self.is_in_log = true,
            "move" => {
                let piece = attribute(element, "piece")?;
                let kind = if ["O", "X"].contains(&piece.as_str()) { "g" } else { "" };
                let push = format!("{kind}{}-{}", attribute(element, "start")?, attribute(element, "end")?);
                self.pushes += 1;
                if piece.eq_ignore_ascii_case("x") != self.pushes.is_multiple_of(2) {
                    return Err(ImportError::OutOfTurn {
                        number: self.pushes,
                        word: excerpt(&push),
                        starter: Starter::White,
                    });
                }
                self.actions.push(push);
            }
            "removerow" => self.actions.push("x".to_owned()),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), ImportError> {
        let text = std::mem::take(&mut self.text);
        match name {
            "whiteplayer" => text.trim().clone_into(&mut self.players[0]),
            "blackplayer" => text.trim().clone_into(&mut self.players[1]),
            "gamelog" => self.is_in_log = false,
            "position" | "removegipf" if self.is_in_log && !text.trim().is_empty() => {
                let removal = self.actions.last_mut().filter(|action| action.starts_with('x')).ok_or(MALFORMED)?;
                removal.extend([if removal.len() > 1 { "," } else { "" }, text.trim().get(..2).ok_or(MALFORMED)?]);
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn read(text: &str) -> Result<Transcript, ImportError> {
    if text.matches("<gipfgame").count() > 1 {
        return Err(ImportError::SeveralGames);
    }
    let mut reader = Reader::from_str(&text[text.find("<gipfgame").unwrap_or(0)..]);
    let mut save = Save::default();
    loop {
        match reader.read_event().map_err(|_| MALFORMED)? {
            Event::Start(element) | Event::Empty(element) => save.open(&element)?,
            Event::End(element) if element.name().as_ref() == "gipfgame" => break,
            Event::End(element) => save.close(element.name().as_ref())?,
            Event::Text(text) => save.text.push_str(&text),
            Event::CData(text) => save.text.push_str(&text),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => save.text.push(character),
                _ => save.text.push_str(resolve_predefined_entity(&name).ok_or(MALFORMED)?),
            },
            Event::Eof => return Err(MALFORMED),
            _ => {}
        }
    }
    // A row from which nothing was taken has stayed on the board.
    save.actions.retain(|action| action != "x");
    if save.actions.is_empty() {
        return Err(ImportError::NoMoves);
    }
    Ok(Transcript {
        variant: save.variant,
        players: save.players.into(),
        moves: normalise(&save.actions.join(" ")),
        ..Transcript::default()
    })
}
