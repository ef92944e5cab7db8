//! Turns the paths of fingers, a pen or a mouse into moves, and into drags of a slider.

use dial2048_core::rules::Direction;

/// Screen pixels: more than a tap wobbles, less than a flick travels.
const SWIPE: i32 = 20;
/// A finger that has gone no further than this has not moved.
const WOBBLE: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// Where a pointer came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Anywhere that takes swipes.
    Open,
    /// So near the screen's edge that it may be a thumb holding the phone.
    Edge,
    /// A slider, which takes drags along it and swipes across it.
    Slider,
    /// Anything that takes no swipes.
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
    Swiped,
    /// Part of a pinch, or on a control.
    Ignored,
}

#[derive(Clone, Copy, Debug)]
struct Track {
    start: Pointer,
    surface: Surface,
    has_moved: bool,
    phase: Phase,
}

impl Track {
    fn is_resting(&self) -> bool {
        self.surface == Surface::Edge && !self.has_moved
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
        let mut active = self.0.iter().filter(|track| !track.is_resting());
        matches!((active.next(), active.next()), (Some(track), None) if track.phase != Phase::Ignored)
    }

    pub fn press(&mut self, start: Pointer, surface: Surface) {
        self.forget(start.id);
        let phase = if surface == Surface::Control { Phase::Ignored } else { Phase::Undecided };
        self.0.push(Track { start, surface, has_moved: false, phase });
        self.ignore_pinch();
    }

    /// A swipe is returned once, as soon as the pointer has gone far enough.
    pub fn follow(&mut self, pointer: Pointer) -> Option<Gesture> {
        let index = self.0.iter().position(|track| track.start.id == pointer.id)?;
        let start = self.0[index].start;
        let right = pointer.x - start.x;
        let down = pointer.y - start.y;
        let distance = right.abs().max(down.abs());
        let is_across = right.abs() > down.abs();
        self.0[index].has_moved |= distance > WOBBLE;
        self.ignore_pinch();

        let track = &mut self.0[index];
        if track.phase == Phase::Undecided
            && track.surface == Surface::Slider
            && track.has_moved
            && is_across
        {
            track.phase = Phase::Sliding;
        }
        match track.phase {
            Phase::Sliding => Some(Gesture::Slide),
            Phase::Undecided if distance >= SWIPE => {
                track.phase = Phase::Swiped;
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
        let gesture = self.follow(pointer);
        let is_tap = |track: &Track| {
            track.start.id == pointer.id
                && track.surface == Surface::Slider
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

    #[test]
    fn a_swipe_is_reported_once_and_before_the_pointer_lifts() {
        let mut pointers = Pointers::default();
        pointers.press(at(1, 100, 100), Surface::Open);
        assert_eq!(pointers.follow(at(1, 100 - WOBBLE, 100)), None);
        assert_eq!(pointers.follow(at(1, 100 - SWIPE, 103)), Some(Gesture::Swipe(Direction::Left)));
        assert_eq!(pointers.release(at(1, 0, 400)), None);
    }

    #[test]
    fn a_second_finger_makes_a_pinch_unless_it_rests_on_the_edge() {
        let swipe_beside = |surface| {
            let mut pointers = Pointers::default();
            pointers.press(at(1, 5, 500), surface);
            pointers.press(at(2, 100, 100), Surface::Open);
            pointers.follow(at(2, 100, 100 + SWIPE))
        };
        assert_eq!(swipe_beside(Surface::Open), None);
        assert_eq!(swipe_beside(Surface::Edge), Some(Gesture::Swipe(Direction::Down)));
    }
}
