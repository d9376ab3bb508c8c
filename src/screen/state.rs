use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::link::{Link, Reader};
use crate::parts::simulation::Simulation;
use crate::world::World;

/// The state of a screen. It has no browser code, and is written to the session after each event,
/// so that a reload finds it as it was. Skip what [`Self::catch_up`] can work out again.
pub trait Screen: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// Any action may come at any time, since a tap can land on a button that is already outdated.
    type Action: Clone + PartialEq + 'static;

    /// A link that is made to be handed on always names its language.
    const NAMES_LANGUAGE: bool = false;

    /// Takes on what a link says. A screen that is shown for the first time reads a bare link.
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World);

    /// Adds what [`Self::read`] needs to show the same again.
    fn write(&self, link: Link, world: &World) -> Link;

    /// Gives what Share hands on, or `None` if the screen would mean nothing on another device.
    fn link_to_share(&self, address: Link) -> Option<Link> {
        Some(address)
    }

    fn act(&mut self, action: Self::Action, world: &mut World);

    /// Runs after each event while the screen is shown: makes what it lacks, and asks for its jobs.
    fn catch_up(&mut self, _world: &mut World) {}

    /// The person has come back to the screen by its tab, or from another screen.
    fn resume(&mut self, _world: &mut World) {}

    /// The screen, or the whole page, goes out of view.
    fn rest(&mut self, _world: &mut World) {}

    /// A screen that holds one player's game gives a link here. When the player changes, it begins
    /// anew from that.
    fn link_for_next_player(&self, _bare: Link) -> Option<Link> {
        None
    }

    /// Says whether the screen has the window to itself, without the header.
    fn fills_window(&self) -> bool {
        self.simulation().is_some_and(Simulation::is_presenting)
    }

    /// The screen has been in view for so long since the last event. No screen reads a clock.
    fn pass_time(&mut self, _ms: u32) {}

    /// Says how soon a clock on the screen will show another time.
    fn next_tick_ms(&self, _world: &World) -> Option<u32> {
        None
    }

    /// A screen with a simulation gives it here, and the app keeps it supplied.
    fn simulation(&self) -> Option<&Simulation> {
        None
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        None
    }
}
