//! The page's address: what it asks for, and which one leads to a room.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use tandem_app::{GameSource, Launch, Venue};
use tandem_match::{
    Controller, GameOptions, HostOptions, Invitation, JoinOptions, LocalSession, ServerUrl, Tick,
};
use tandem_ui::LocalPlayers;
use url::Url;

/// What a Tandem server writes in the page as its server.
const OWN_SERVER: &str = ".";
/// The parameters that hold for the whole visit. The others are spent once they have opened a match.
const LASTING: [&str; 4] = ["bot", "inspect", "name", "server"];

#[derive(Clone)]
pub(crate) struct Address {
    /// The title screen's, with no query.
    home: Url,
    /// The last part of the path, on a server that shows the page under every room's code.
    room: Option<String>,
    /// The server that has served the page, unless a static host has.
    own_server: Option<ServerUrl>,
    /// The server that whoever put the page on a static host has written in it.
    written_server: Option<String>,
    query: BTreeMap<String, String>,
}

impl Address {
    pub(crate) fn new(href: &str, written_server: &str) -> Result<Self> {
        let mut home = Url::parse(href)?;
        let query = home.query_pairs().into_owned().collect();
        home.set_query(None);
        home.set_fragment(None);
        if written_server != OWN_SERVER {
            let written_server = Some(written_server.trim().to_owned()).filter(|server| !server.is_empty());
            return Ok(Self { home, room: None, own_server: None, written_server, query });
        }
        let last = home.path().rsplit('/').next().filter(|&last| !["", "index.html"].contains(&last));
        let (room, home) = (last.map(str::to_owned), home.join("./")?);
        Ok(Self { own_server: Some(home.as_str().parse()?), home, room, written_server: None, query })
    }

    pub(crate) fn parameter(&self, name: &str) -> Option<&str> {
        self.query.get(name).map(String::as_str)
    }

    pub(crate) fn controller(&self) -> Controller {
        self.parameter("bot").map(str::to_owned).into()
    }

    /// Where to host, unless the settings say.
    pub(crate) fn server(&self) -> Result<Option<ServerUrl>> {
        let named = self.parameter("server").or(self.written_server.as_deref());
        Ok(named.map(str::parse).transpose()?.or(self.own_server.clone()))
    }

    /// The match that it asks for, if it is not the title screen's.
    pub(crate) fn launch(&self) -> Result<Option<Launch>> {
        let in_path = self.room.as_ref().zip(self.own_server.as_ref());
        let in_path = in_path.map(|(code, server)| format!("{server}/{code}"));
        let venue = if let Some(invitation) = self.parameter("join").map(str::to_owned).or(in_path) {
            let is_for_watchers =
                self.query.keys().any(|key| Invitation::is_for_watchers(&format!("?{key}")));
            let invitation =
                if is_for_watchers { Invitation::marked_for_watchers(&invitation) } else { invitation };
            Venue::Join(JoinOptions { invitation, ..JoinOptions::default() })
        } else if self.query.contains_key("host") {
            Venue::Host(self.game()?, HostOptions::default())
        } else if self.query.contains_key("play") {
            let players = match self.parameter("partner") {
                None => LocalPlayers::Alone,
                Some("bot") => LocalPlayers::Bot,
                Some("local") => LocalPlayers::Couch,
                Some(_) => bail!("In this page's address, partner has to be bot or local."),
            };
            Venue::Local(self.game()?, players, LocalSession::Plain)
        } else {
            return Ok(None);
        };
        Ok(Some(Launch { venue, controller: self.controller(), tick_limit: self.value("ticks")?.map(Tick) }))
    }

    fn game(&self) -> Result<GameSource> {
        let options = GameOptions {
            mode: self.value("mode")?.unwrap_or_default(),
            level: self.value("level")?.unwrap_or(1),
            seed: self.value("seed")?,
            pinned_carnage: self.value("pin-carnage")?,
            is_tutorial: self.query.contains_key("tutorial"),
            ..GameOptions::default()
        };
        let (difficulty, challenge) = (self.value("difficulty")?, self.value("challenge")?.unwrap_or(0));
        let options = options.at_difficulty(difficulty, challenge);
        Ok(GameSource::New(options.map_err(|cause| anyhow!("This page's address is of no use: {cause}."))?))
    }

    fn value<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let value = self.parameter(name).map(str::parse).transpose();
        value.map_err(|cause| anyhow!("In this page's address, {name} is of no use: {cause}."))
    }

    /// What a friend opens in order to enter this room. The game reads it back as the invitation.
    pub(crate) fn link_to(&self, invitation: &Invitation) -> String {
        if self.own_server.as_ref() == Some(&invitation.server) {
            return invitation.page_url();
        }
        // Only what would change its meaning is escaped, so that it can still be read out.
        let escapes = [("%", "%25"), ("&", "%26"), ("+", "%2B")];
        let escaped =
            escapes.iter().fold(invitation.to_string(), |text, (mark, escape)| text.replace(mark, escape));
        format!("{}?join={escaped}", self.home)
    }

    /// What the address bar should show in this room, or in none. People share that too.
    pub(crate) fn shown_in(&self, room: Option<&Invitation>) -> String {
        let mut url = room.and_then(|room| Url::parse(&self.link_to(room)).ok()).unwrap_or(self.home.clone());
        for (name, value) in self.query.iter().filter(|(name, _)| LASTING.contains(&name.as_str())) {
            let mut query = url.query_pairs_mut();
            if value.is_empty() {
                query.append_key_only(name)
            } else {
                query.append_pair(name, value)
            };
        }
        url.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation(text: &str) -> Invitation {
        Invitation::parse(text, None).unwrap()
    }

    fn room_joined(href: &str, server: &str) -> Option<Invitation> {
        let Venue::Join(options) = Address::new(href, server).unwrap().launch().unwrap()?.venue else {
            panic!()
        };
        Some(invitation(&options.invitation))
    }

    #[test]
    fn a_link_leads_to_its_room_as_chat_programs_pass_it_on() {
        for end in ["KX7M4P", "kx7m4p", "KX7M4P.", "KX7M4P)", "KX7M4P?fbclid=a#b", "KX7-M4P"] {
            let room = room_joined(&format!("http://10.0.0.1:3536/{end}"), OWN_SERVER);
            assert_eq!(room, Some(invitation("ws://10.0.0.1:3536/KX7M4P")), "{end}");
        }
        assert_eq!(room_joined("http://10.0.0.1:3536/?bot=idle", OWN_SERVER), None);
        assert_eq!(room_joined("https://static.example/ABCDEF", ""), None);
    }

    #[test]
    fn every_link_reads_back_as_its_room_in_a_browser_and_in_the_game() {
        for (page, server, room, link) in [
            ("http://den:3536/", ".", "ws://den:3536/KX7M4P", "http://den:3536/KX7M4P"),
            ("http://den/ABCDEF", ".", "ws://den:80/KX7M4P", "http://den/KX7M4P"),
            ("https://a.example/t/?bot=x", ".", "wss://a.example/t/KX7M4P", "https://a.example/t/KX7M4P"),
            (
                "http://[fd00::1]:9/",
                ".",
                "wss://b.example/KX7M4P",
                "http://[fd00::1]:9/?join=wss://b.example/KX7M4P",
            ),
            (
                "https://c.example/g.html",
                "b.example",
                "wss://b.example/KX7M4P",
                "https://c.example/g.html?join=wss://b.example/KX7M4P",
            ),
        ] {
            let room = invitation(room);
            assert_eq!(Address::new(page, server).unwrap().link_to(&room), link);
            assert_eq!((room_joined(link, server), invitation(link)), (Some(room.clone()), room));
        }
    }

    #[test]
    fn the_address_bar_keeps_the_bot_and_forgets_the_match_that_was_asked_for() {
        let address = Address::new("http://den:3536/?host&seed=7&bot=idle", OWN_SERVER).unwrap();
        let shown = [None, Some(invitation("den/KX7M4P"))].map(|room| address.shown_in(room.as_ref()));
        assert_eq!(shown, ["http://den:3536/?bot=idle", "http://den:3536/KX7M4P?bot=idle"]);
    }

    #[test]
    fn a_watchers_link_watches_as_chat_programs_pass_it_on() {
        for (end, watches) in
            [("?watch", true), ("?watch=&name=Cy", true), ("?watch.", true), ("?name=watch", false)]
        {
            let launch =
                Address::new(&format!("http://den/KX7M4P{end}"), OWN_SERVER).unwrap().launch().unwrap();
            let Venue::Join(JoinOptions { invitation, .. }) = launch.unwrap().venue else { panic!() };
            assert_eq!(Invitation::is_for_watchers(&invitation), watches, "{end}");
        }
    }

    #[test]
    fn a_bad_parameter_is_named() {
        for (query, name) in [
            ("host&seed=x", "seed"),
            ("play&mode=chess", "mode"),
            ("play&partner=", "partner"),
            ("play&difficulty=grim", "difficulty"),
            ("play&challenge=11", "challenge"),
        ] {
            let error = Address::new(&format!("http://den/?{query}"), OWN_SERVER).unwrap().launch().err();
            assert!(error.unwrap().to_string().contains(name));
        }
    }
}
