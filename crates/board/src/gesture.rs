//! Turns the paths of fingers, a pen or a mouse into moves, and into drags of a slider.

use dial2048_core::rules::Direction;

/// Screen pixels: more than a tap wobbles, less than a flick travels.
const SWIPE: i32 = 20;
/// A finger that has gone no further than this has not moved.
const WOBBLE: i32 = 8;
/// A thumb that holds the phone slips less than this during a swipe.
const SLIP: i32 = 24;
/// A swipe goes this many times as far as a thumb beside it slips. The fingers of a pinch keep pace.
const LEAD: i32 = 4;
/// Less will do once the finger lifts, since no news of the thumb can then be a frame behind.
const LEAD_AT_LIFT: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// How near the screen's edge a pointer came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// So near that it may be a thumb holding the phone, whatever it lies on.
    Edge,
    Inside,
}

/// Where a pointer came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Anywhere that takes swipes.
    Open,
    /// A slider, which takes drags along it and swipes across it.
    Slider,
    /// The dial away from its knob. A tap sets it, and any drag is a swipe.
    Track,
    /// A button with nothing to scroll under it. It takes no swipes, and a drag from it does nothing.
    Button,
    /// Anything else that takes no swipes, and is left to the browser.
    Control,
}

/// What a pointer has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The tiles should move.
    Swipe(Direction),
    /// The slider should follow this pointer.
    Slide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Undecided,
    Sliding,
    /// It has made its swipe, or has lain beside another's.
    Spent,
    /// Part of a pinch, or on a control.
    Ignored,
}

#[derive(Clone, Copy, Debug)]
struct Track {
    start: Pointer,
    latest: Pointer,
    surface: Surface,
    place: Place,
    has_moved: bool,
    phase: Phase,
}

impl Track {
    fn distance(&self) -> i32 {
        (self.latest.x - self.start.x).abs().max((self.latest.y - self.start.y).abs())
    }

    fn is_resting(&self) -> bool {
        self.place == Place::Edge && self.distance() < SLIP
    }

    /// Claiming a finger on a button would cancel its tap. But once the browser has had a drag, it
    /// also takes the next finger, for a pinch.
    fn is_claimed(&self) -> bool {
        self.phase != Phase::Ignored && (self.surface != Surface::Button || self.has_moved)
    }
}

/// The pointers that are down.
#[derive(Debug, Default)]
pub struct Pointers(Vec<Track>);

impl Pointers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether what is going on is the game's alone, so that the browser need not look for a gesture.
    pub fn is_claimed(&self) -> bool {
        match self.0.iter().find(|track| !track.is_resting()) {
            Some(active) => active.is_claimed(),
            None => self.0.iter().any(Track::is_claimed),
        }
    }

    pub fn press(&mut self, start: Pointer, surface: Surface, place: Place) {
        self.forget(start.id);
        // However far a thumb has crept until now, it is no part of what this finger does.
        for thumb in self.0.iter_mut().filter(|track| track.place == Place::Edge) {
            thumb.start = thumb.latest;
        }
        let phase = if surface == Surface::Control { Phase::Ignored } else { Phase::Undecided };
        self.0.push(Track { start, latest: start, surface, place, has_moved: false, phase });
        self.ignore_pinch();
    }

    /// A swipe is returned once, as soon as the pointer has gone far enough.
    pub fn follow(&mut self, pointer: Pointer) -> Option<Gesture> {
        self.advance(pointer, LEAD)
    }

    fn advance(&mut self, pointer: Pointer, lead: i32) -> Option<Gesture> {
        let index = self.0.iter().position(|track| track.start.id == pointer.id)?;
        self.0[index].latest = pointer;
        self.ignore_pinch();
        let gesture = self.decide(index, lead);
        if gesture.is_some() {
            for other in self.0.iter_mut().filter(|track| track.start.id != pointer.id) {
                if other.phase != Phase::Ignored {
                    other.phase = Phase::Spent;
                }
            }
        }
        gesture
    }

    fn decide(&mut self, index: usize, lead: i32) -> Option<Gesture> {
        let Track { start, latest, .. } = self.0[index];
        let right = latest.x - start.x;
        let down = latest.y - start.y;
        let is_across = right.abs() > down.abs();
        let distance = self.0[index].distance();
        let leads = self
            .0
            .iter()
            .filter(|other| other.start.id != start.id)
            .all(|other| other.is_resting() && distance >= lead * other.distance());

        let track = &mut self.0[index];
        track.has_moved |= distance > WOBBLE;
        if track.phase == Phase::Undecided
            && track.surface == Surface::Slider
            && track.has_moved
            && is_across
            && leads
        {
            track.phase = Phase::Sliding;
        }
        match track.phase {
            Phase::Sliding => Some(Gesture::Slide),
            Phase::Undecided if distance >= SWIPE && leads && track.surface != Surface::Button => {
                track.phase = Phase::Spent;
                Some(Gesture::Swipe(match (is_across, right > 0, down > 0) {
                    (true, true, _) => Direction::Right,
                    (true, false, _) => Direction::Left,
                    (false, _, true) => Direction::Down,
                    (false, _, false) => Direction::Up,
                }))
            }
            _ => None,
        }
    }

    /// A tap on a slider sets it.
    pub fn release(&mut self, pointer: Pointer) -> Option<Gesture> {
        let gesture = self.advance(pointer, LEAD_AT_LIFT);
        let is_tap = |track: &Track| {
            track.start.id == pointer.id
                && matches!(track.surface, Surface::Slider | Surface::Track)
                && track.phase == Phase::Undecided
                && !track.has_moved
        };
        let gesture = gesture.or(self.0.iter().any(is_tap).then_some(Gesture::Slide));
        self.forget(pointer.id);
        gesture
    }

    pub fn forget(&mut self, id: i32) {
        self.0.retain(|track| track.start.id != id);
    }

    /// Two fingers make no move, unless one of them only rests on the edge.
    fn ignore_pinch(&mut self) {
        if self.0.iter().filter(|track| !track.is_resting()).count() > 1 {
            self.0.iter_mut().for_each(|track| track.phase = Phase::Ignored);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(id: i32, x: i32, y: i32) -> Pointer {
        Pointer { id, x, y }
    }

    const DOWN: Option<Gesture> = Some(Gesture::Swipe(Direction::Down));

    /// Pointer 1 is on the edge, and has crept along it. Then pointer 2 has come down on the board.
    fn thumb_and_finger(surface: Surface, crept: i32) -> Pointers {
        let mut pointers = Pointers::default();
        pointers.press(at(1, 5, 500 - crept), surface, Place::Edge);
        pointers.follow(at(1, 5, 500));
        pointers.press(at(2, 100, 100), Surface::Open, Place::Inside);
        pointers
    }

    #[test]
    fn a_swipe_is_reported_once_and_before_the_pointer_lifts() {
        let mut pointers = Pointers::default();
        pointers.press(at(1, 100, 100), Surface::Open, Place::Inside);
        assert_eq!(pointers.follow(at(1, 100 - WOBBLE, 100)), None);
        assert_eq!(pointers.follow(at(1, 100 - SWIPE, 103)), Some(Gesture::Swipe(Direction::Left)));
        assert_eq!(pointers.release(at(1, 0, 400)), None);
    }

    #[test]
    fn a_second_finger_away_from_the_edge_makes_a_pinch() {
        let mut pointers = Pointers::default();
        pointers.press(at(1, 200, 300), Surface::Open, Place::Inside);
        pointers.press(at(2, 100, 100), Surface::Open, Place::Inside);
        assert_eq!(pointers.follow(at(2, 100, 100 + SWIPE)), None);
        assert!(!pointers.is_claimed());
    }

    #[test]
    fn a_thumb_rests_on_any_surface_however_far_it_has_crept() {
        for surface in [Surface::Open, Surface::Slider, Surface::Button, Surface::Control] {
            for crept in [0, WOBBLE + 1, 2 * SLIP] {
                let mut pointers = thumb_and_finger(surface, crept);
                assert!(pointers.is_claimed());
                assert_eq!(pointers.release(at(2, 100, 100 + SWIPE)), DOWN);
                assert_eq!(pointers.release(at(1, 5, 500)), None, "lifting it is no tap");
            }
        }
    }

    #[test]
    fn a_swipe_must_outrun_a_slipping_thumb_which_then_makes_no_move_of_its_own() {
        let mut pointers = thumb_and_finger(Surface::Open, 0);
        let slip = SLIP - 1;
        assert_eq!(pointers.follow(at(1, 5, 500 + slip)), None);
        assert_eq!(pointers.follow(at(2, 100, 100 + LEAD * slip - 1)), None);
        assert_eq!(pointers.follow(at(2, 100, 100 + LEAD * slip)), DOWN);
        assert_eq!(pointers.follow(at(1, 5, 500 + 2 * SLIP)), None);
    }

    #[test]
    fn a_short_swipe_beside_a_slipping_thumb_counts_when_it_ends() {
        let mut pointers = thumb_and_finger(Surface::Open, 0);
        let slip = SLIP - 1;
        pointers.follow(at(1, 5, 500 + slip));
        let end = at(2, 100, 100 + LEAD_AT_LIFT * slip);
        assert_eq!(pointers.follow(end), None);
        assert_eq!(pointers.release(end), DOWN);
    }

    #[test]
    fn a_button_keeps_its_tap_and_a_drag_from_it_does_nothing() {
        let mut pointers = Pointers::default();
        pointers.press(at(1, 100, 100), Surface::Button, Place::Inside);
        pointers.follow(at(1, 100, 100 + WOBBLE));
        assert!(!pointers.is_claimed());
        assert_eq!(pointers.follow(at(1, 100, 100 + SWIPE)), None);
        assert!(pointers.is_claimed());
    }

    #[test]
    fn a_drag_turns_the_dial_only_from_its_knob_and_a_tap_from_anywhere() {
        let along = |surface, by| {
            let mut pointers = Pointers::default();
            pointers.press(at(1, 100, 100), surface, Place::Inside);
            pointers.release(at(1, 100 - by, 100))
        };
        assert_eq!(along(Surface::Slider, SWIPE), Some(Gesture::Slide));
        assert_eq!(along(Surface::Track, SWIPE), Some(Gesture::Swipe(Direction::Left)));
        assert_eq!(along(Surface::Track, SWIPE - 1), None);
        assert_eq!(along(Surface::Track, WOBBLE), Some(Gesture::Slide));
    }

    #[test]
    fn fingers_that_keep_pace_pinch_even_from_the_edge() {
        let mut pointers = thumb_and_finger(Surface::Open, 0);
        for by in 0..=SLIP {
            assert_eq!(pointers.follow(at(2, 100, 100 + by)), None);
            assert_eq!(pointers.follow(at(1, 5, 500 - by)), None);
        }
        assert!(!pointers.is_claimed());
    }
}
