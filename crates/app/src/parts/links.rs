//! Following a link. `dial2048_core::link` reads it, and this says what it then does.

use dial2048_core::contest;
use dial2048_core::game::{CodeError, Game, Setup};
use dial2048_core::link::{Link, LinkError};
use dial2048_core::rules::RuleSet;
use dial2048_store::GameId;

use super::history;
use super::puzzles::Set;
use crate::context::{Context, Notice};
use crate::recording::{Recording, Source};
use crate::request::{Request, Write};
use crate::session::{Action, Session};
use crate::words::Phrase;

/// Another device's code outranks a replay, a replay a contest, a contest a puzzle, a puzzle a new game, and a new game a level alone.
pub fn open(fragment: &str, session: &Session, cx: &mut Context) -> Vec<Request> {
    let languages = cx.host.languages();
    let link = match Link::parse(fragment, &languages) {
        Ok(link) => link,
        Err(error) => {
            cx.notices.warn_of_link(explain(error, &languages));
            return Vec::new();
        }
    };
    if cx.notices.is_about_link() && !fragment.is_empty() {
        cx.notices.dismiss();
    }

    let start = link.start(cx.host.entropy());
    let language = link.language.map(|it| Request::Write(Write::Setting("language".into(), it)));
    let mut contest = link.contest.map(|contest| contest.resolved(cx.today()));
    let review = (link.opens_review && link.replay.is_some()).then_some(Request::Review);
    let opening = if let Some(code) = link.device {
        history::join(&code)
    } else if let Some(game) = link.replay {
        if contest.take_if(|contest| contest.setup() != *game.setup()).is_some() {
            cx.notices.warn_of_link(Phrase::NotThatContest);
        }
        let recording = Recording::new(game, link.by, contest, link.notes);
        Request::Watch(Box::new(recording), Source::Link(fragment.to_owned()))
    } else if let Some(contest) = contest {
        Request::EnterContest { is_open: cx.is_open(&contest, &link.notes), contest }
    } else if let Some(puzzle) = link.puzzle {
        Request::Puzzles(Set::Given(puzzle))
    } else if link.opens_puzzles {
        Request::Puzzles(Set::today(session, cx))
    } else if let Some((setup, level)) = start {
        match embedded_game(&setup, link.seed.is_some(), session, cx) {
            Some(id) => Request::Resume(id),
            None => Request::Start(session.new_game(Game::new(setup), level, cx)),
        }
    } else {
        let level = link.level.map(|level| Request::Play(Action::SetLevel(level)));
        return language.into_iter().chain(level).collect();
    };
    language.into_iter().chain([Request::CloseDialog, opening]).chain(review).collect()
}

/// The link of an embedded game is followed at every visit, and must not restart it each time.
fn embedded_game(setup: &Setup, has_seed: bool, session: &Session, cx: &Context) -> Option<GameId> {
    if !cx.host.is_framed() {
        return None;
    }
    let stored = session.store.games().into_iter().find(|listed| {
        let game = &listed.summary;
        game.has_turns
            && listed.label.player == *session.player()
            && game.mode == setup.mode()
            && game.practice == setup.is_practice()
            && (!has_seed || game.seed == setup.seed())
    });
    stored.map(|game| game.id)
}

fn explain(error: LinkError, languages: &[String]) -> Notice {
    match error {
        LinkError::Rules => {
            let names: Vec<String> = RuleSet::ALL.iter().map(|rules| rules.name().into()).collect();
            Notice::with_text(Phrase::BadRules, names.join(", "))
        }
        LinkError::Language => Notice::with_text(Phrase::BadLanguage, languages.join(", ")),
        LinkError::Contest => Notice::with_number(Phrase::BadContest, contest::MAX_LENGTH as u64),
        LinkError::Size => Phrase::BadSize.into(),
        LinkError::Level => Phrase::BadLevel.into(),
        LinkError::Seed => Phrase::BadSeed.into(),
        LinkError::Board => Phrase::BadBoard.into(),
        LinkError::BoardIsNotSize => Phrase::BoardIsNotSize.into(),
        LinkError::Puzzle => Phrase::BadPuzzle.into(),
        LinkError::Make => Phrase::BadMake.into(),
        LinkError::Moves => Phrase::BadMoves.into(),
        LinkError::Claim => Phrase::BadClaim.into(),
        LinkError::NoProofs => Phrase::NoProofs.into(),
        LinkError::Replay(CodeError::CutShort) => Phrase::ReplayCutShort.into(),
        LinkError::Replay(CodeError::Newer) => Phrase::ReplayNewer.into(),
        LinkError::Replay(CodeError::TooLong) => {
            Notice::with_number(Phrase::ReplayTooLong, Game::MAX_MOVES as u64)
        }
        LinkError::Replay(_) => Phrase::ReplayDamaged.into(),
    }
}
