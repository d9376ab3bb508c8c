//! A screen's state and view together, without their types.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use serde_json::Value;
use serde_json::value::RawValue;
use yew::prelude::*;

use super::{Screen, ScreenProps};
use crate::link::{Link, Reader};
use crate::parts::simulation::Simulation;
use crate::store::Json;
use crate::world::{Event, Snapshot, World};

/// Most of these are the methods of [`Screen`].
pub trait AnyScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World);
    fn write(&self, link: Link, world: &World) -> Link;
    fn link_to_share(&self, address: Link) -> Option<Link>;
    /// An action of another screen is ignored.
    fn act(&mut self, action: &dyn Any, world: &mut World);
    fn catch_up(&mut self, world: &mut World);
    fn resume(&mut self, world: &mut World);
    fn rest(&mut self, world: &mut World);
    fn link_for_next_player(&self, bare: Link) -> Option<Link>;
    fn fills_window(&self) -> bool;
    fn pass_time(&mut self, ms: u32);
    fn next_tick_ms(&self, world: &World) -> Option<u32>;
    fn simulation(&self) -> Option<&Simulation>;
    fn simulation_mut(&mut self) -> Option<&mut Simulation>;
    fn names_language(&self) -> bool;

    fn state(&self) -> &dyn Any;
    fn state_mut(&mut self) -> &mut dyn Any;
    fn save(&self) -> Option<Box<RawValue>>;
    /// Says whether the JSON was a state of this screen.
    fn restore(&mut self, json: &Value) -> bool;
    fn view(&self, world: &Snapshot<World>, send: &Callback<Event>) -> Html;
}

pub(super) struct Typed<S, V> {
    state: Snapshot<S>,
    view: PhantomData<V>,
}

impl<S: Screen, V: BaseComponent<Properties = ScreenProps<S>>> Typed<S, V> {
    pub fn boxed() -> Box<dyn AnyScreen> {
        Box::new(Self { state: Snapshot::default(), view: PhantomData })
    }
}

impl<S: Screen, V: BaseComponent<Properties = ScreenProps<S>>> AnyScreen for Typed<S, V> {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.state.read(reader, world);
    }

    fn write(&self, link: Link, world: &World) -> Link {
        self.state.write(link, world)
    }

    fn link_to_share(&self, address: Link) -> Option<Link> {
        self.state.link_to_share(address)
    }

    fn act(&mut self, action: &dyn Any, world: &mut World) {
        if let Some(action) = action.downcast_ref::<S::Action>() {
            self.state.act(action.clone(), world);
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.state.catch_up(world);
    }

    fn resume(&mut self, world: &mut World) {
        self.state.resume(world);
    }

    fn rest(&mut self, world: &mut World) {
        self.state.rest(world);
    }

    fn link_for_next_player(&self, bare: Link) -> Option<Link> {
        self.state.link_for_next_player(bare)
    }

    fn fills_window(&self) -> bool {
        self.state.fills_window()
    }

    fn pass_time(&mut self, ms: u32) {
        self.state.pass_time(ms);
    }

    fn next_tick_ms(&self, world: &World) -> Option<u32> {
        self.state.next_tick_ms(world)
    }

    fn simulation(&self) -> Option<&Simulation> {
        self.state.simulation()
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        self.state.simulation_mut()
    }

    fn names_language(&self) -> bool {
        S::NAMES_LANGUAGE
    }

    fn state(&self) -> &dyn Any {
        &*self.state
    }

    fn state_mut(&mut self) -> &mut dyn Any {
        &mut *self.state
    }

    fn save(&self) -> Option<Box<RawValue>> {
        serde_json::value::to_raw_value(&self.state).ok()
    }

    fn restore(&mut self, json: &Value) -> bool {
        S::deserialize(Json(json)).map(|state| *self.state = state).is_ok()
    }

    fn view(&self, world: &Snapshot<World>, send: &Callback<Event>) -> Html {
        let act = send.reform(|action: S::Action| Event::Act(Rc::new(action)));
        let props = ScreenProps { state: self.state.clone(), world: world.clone(), act };
        html! { <V ..props /> }
    }
}
