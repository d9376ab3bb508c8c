//! Choosing, adding and removing the people who play 24 on this device.

use yew::prelude::*;

use crate::store::Named;
use crate::widgets::{Button, Dialog, Field, Sends, use_lang, use_page};
use crate::world::{Event, PlayerEvent, Snapshot, World};

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub world: Snapshot<World>,
    /// These are the words on the button, in place of the player's name.
    #[prop_or_default]
    pub words: Option<AttrValue>,
}

#[hook]
fn use_player_events() -> Callback<PlayerEvent> {
    use_page().send.reform(Event::Player)
}

#[component]
pub fn NewPlayer(PlayersProps { world, .. }: &PlayersProps) -> Html {
    let lang = use_lang();
    let send = use_player_events();
    let players = (*world.records.players).clone();
    let label = if players.list.is_empty() { lang.first_name() } else { lang.another_name() };
    html! {
        <Field
            name="new-player"
            test_id="new-player"
            {label}
            value=""
            button={lang.add()}
            check={move |name: String| players.name_problem(&name, None).map(|it| lang.name_problem(it))}
            on_apply={send.reform(PlayerEvent::Add)}
        />
    }
}

/// Says whose turn it is. Someone who has never added a name sees it only where it has `words`.
#[component]
pub fn PlayerChooser(PlayersProps { world, words }: &PlayersProps) -> Html {
    let lang = use_lang();
    let send = use_player_events();
    let (players, current) = ((*world.records.players).clone(), world.records.player());
    let own_name = players.name_of(current).map(str::to_owned);
    let Some(opener) = words.as_ref().map(ToString::to_string).or(own_name.clone()) else {
        return html! { <div hidden=true /> };
    };
    let can_remove = players.present().len() > 1;
    let row = |Named { id, name, is_removed }: &Named| {
        let tool = |words: String, event| {
            html! { <Button class="quiet" label={lang.labelled(&words, name)} on_press={send.sending(event)}>{&words}</Button> }
        };
        html! {
            <li key={id.0}>
                if *is_removed {
                    <p class="muted">{name}</p>
                    {tool(lang.restore(), PlayerEvent::Add(name.clone()))}
                } else {
                    <Button test_id="choose-player" pressed={*id == current} on_press={send.sending(PlayerEvent::Choose(*id))}>{name}</Button>
                    if can_remove {
                        {tool(lang.take_out(), PlayerEvent::Remove(*id))}
                    }
                }
            </li>
        }
    };
    let rows: Vec<_> = players.list.iter().map(row).collect();
    html! {
        <Dialog name="who-plays" class="who-plays" title={lang.who_is_playing()} {opener}>
            <ul class="device-players">{for rows}</ul>
            <NewPlayer {world} />
            <p class="muted">{lang.players_help()}</p>
            if let Some(name) = own_name {
                <Field
                    name="own-name"
                    label={lang.change_name()}
                    value={name}
                    check={move |name: String| players.name_problem(&name, Some(current)).map(|it| lang.name_problem(it))}
                    on_apply={send.reform(move |name| PlayerEvent::Rename(current, name))}
                />
            }
        </Dialog>
    }
}
