//! Invitations as they are typed, and as chat and mail programs pass them on.

use super::*;

fn read(text: &str) -> Result<String, InvitationError> {
    Invitation::parse(text, None).map(|invitation| invitation.to_string())
}

#[test]
fn an_invitation_means_the_same_without_its_scheme() {
    for text in [
        "wss://play.example.org/KX7M4P",
        "wss://example.org/games/tandem/KX7M4P",
        "ws://my-server.example.org:80/KX7M4P",
        "ws://localhost:3536/KX7M4P",
        "ws://[fd00::1]:4000/KX7M4P",
    ] {
        assert_eq!(read(text).as_deref(), Ok(text));
        assert_eq!(read(text.split_once("://").unwrap().1).as_deref(), Ok(text));
    }
}

#[test]
fn a_bare_code_needs_a_known_server_and_a_whole_invitation_overrides_it() {
    let known = "den.local".parse().unwrap();
    let with_known = |text| Invitation::parse(text, Some(&known)).unwrap().to_string();
    assert_eq!(with_known(" kx7-m4p "), "ws://den.local:3536/KX7M4P");
    assert_eq!(with_known("10.0.0.2/KX7M4P"), "ws://10.0.0.2:3536/KX7M4P");
    assert_eq!(read("KX7M4P"), Err(InvitationError::NoServer("KX7M4P".parse().unwrap())));
}

#[test]
fn what_is_wrong_with_an_invitation_is_named() {
    use InvitationError::*;
    for (text, error) in [
        ("", NoCode),
        ("ws://10.0.0.2:3536", NoCode),
        ("ws://server/", NoCode),
        ("10.0.0.2:3536", NoCode),
        ("look at https://example.org/search please", NoCode),
        ("see you at eight, thanks", NoCode),
        ("we can play and/or stream", NoCode),
        ("10.0.0.2/KX7M4", CodeLength(5)),
        ("join me at ws://10.0.0.2/KX7M4 now", CodeLength(5)),
        ("10.0.0.2/KX7M4O", CodeCharacter('O')),
        ("join me at ws://10.0.0.2/KX7M4O now", CodeCharacter('O')),
        ("the code is KX7M4P", NoServer("KX7M4P".parse().unwrap())),
        (&"A".repeat(100_000), TooLong),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
    for text in ["ftp://10.0.0.2/KX7M4P", "10.0.0.2:99999/KX7M4P", "me@10.0.0.2/KX7M4P"] {
        assert!(matches!(read(text), Err(BadServer { .. })), "{text:?}");
    }
}

#[test]
fn a_server_whose_invitation_would_not_read_back_is_refused() {
    assert!(r"den/games,\".parse::<ServerUrl>().unwrap_err().to_string().contains("ends in punctuation"));
    assert_eq!(format!("den/{}", "é".repeat(100)).parse::<ServerUrl>(), Err(InvitationError::TooLong));
}

#[test]
fn words_between_a_server_and_a_code_do_not_become_part_of_its_name() {
    assert!(read("server wss://play.example.org code KX7M4P").is_err());
    let command = "tandem join KX7M4P --server wss://play.example.org --name Andrew";
    assert_eq!(read(command).as_deref(), Ok("wss://play.example.org/KX7M4P"));
    let shouted = read(&command.replace("Andrew", "ANDREW"));
    assert!(shouted.is_err() || shouted == read(command), "{shouted:?}");
}

const HOME: &str = "ws://192.168.1.20:3536/KX7M4P";

/// Each `@@` of a message stands for the invitation.
const MESSAGES: &[&str] = &[
    "[@@]",
    "@@?",
    "join me at @@ now",
    "$ tandem join @@ --name Bo",
    "tandem-headless join '@@' --bot skilled",
    "Link:@@",
    "@@ THANKS",
    "@@—see you",
    "well...@@...ok",
    "**@@** _@@_ ~~@@~~ ||@@||",
    "快来@@一起玩",
    "招待：「@@」です。よろしく！",
    "（@@），好吗？",
    "@@로 들어와",
    "เข้ามาที่@@นะ",
    "Заходи: «@@», жду",
    "\u{202b}انضم إليّ \u{2066}@@\u{2069}؟\u{202c}",
    "🎮@@👍\u{fe0f}",
    "[our game](@@) or [@@](@@)",
    "<@@|our game>",
    "<a href=\"@@\">here</a> &lt;@@&gt;",
    "@@?utm_source=chat&fbclid=AB/CDEF34#top",
    "@@%E3%80%82",
    "[12:30] Ann: friday 8.30\n@@\nBring snacks",
    "On Monday, Ann <ann@example.org> wrote:\r\n> > Come to\r\n> > @@\r\n> thanks\r\n-- \r\nhttps://example.org/search",
    "rules at https://example.org/stream @@ and https://example.org/ABCDEF.png and/or example.org/status",
    "see https://example.org and @@",
    "https://urldefense.example/v3/__@@__;!!AbC$",
];

#[test]
fn an_invitation_is_found_in_a_message_in_any_language() {
    let spellings = [
        (HOME, HOME),
        ("wss://example.org/my%20games/tandem/KX7M4P", "wss://example.org/my%20games/tandem/KX7M4P"),
        ("ws://[fd00::1]:4000/kx7-m4p", "ws://[fd00::1]:4000/KX7M4P"),
        ("https://play.example.org/KX7M4P", "wss://play.example.org/KX7M4P"),
        ("play.example.org/KX7M4P", "wss://play.example.org/KX7M4P"),
        ("192.168.1.20:3536/kx7m4p", HOME),
    ];
    for (message, (written, meant)) in MESSAGES.iter().flat_map(|message| spellings.map(|it| (message, it))) {
        // Nothing tells an address with no scheme from the path of the link that it is in.
        if !message.contains("urldefense") || written.contains("://") {
            let message = message.replace("@@", written);
            assert_eq!(read(&message).as_deref(), Ok(meant), "{message:?}");
        }
    }
}

#[test]
fn an_invitation_is_found_however_a_person_has_typed_it_or_a_program_has_rewritten_it() {
    for text in [
        "ws://192.168.1.20:3536/KX7M4P",
        "WS://192.168.1.20:3536/kx7m4p",
        "192.168.1.20:3536/KX7-M4P",
        "192.168.1.20/kx7 m4p",
        "192.168.1.20:3536 KX7M4P",
        "ws:/192.168.1.20:3536/KX7M4P",
        "http://192.168.1.20:3536/KX7–M4P/",
        "  invitation: ws://192.168.1.20:3536/KX7M4P\r\n",
        "\u{feff}<ws://192.168.1.20:3536/\nKX7M4P>.",
        "“Invitation: `192.168.1.20 : 3536 / KX7M4P`”",
        "来：ｗｓ：／／１９２．１６８．１．２０：３５３６／ＫＸ７Ｍ４Ｐ。",
        "at ws://192.\u{200b}168.1.20:3536/\u{200e}KX7\u{ad}M4P\u{2069} now",
        r"at ws:\/\/192\.168\.1\.20:3536\/KX7M4P now",
        "at ws://192.168.1.20:35=\r\n36/KX7M4P now",
        "the server is 192.168.1.20:3536 KX7M4P, see you",
        "<http://192.168.1.20/KX7M4P|192.168.1.20/KX7M4P>",
        "https://safelinks.example/?url=ws%3A%2F%2F192.168.1.20%3A3536%2FKX7M4P&data=05%7C02&reserved=0",
        "https://a.example/?q=https%3A%2F%2Fb.example%2F%3Fu%3Dhttp%253a%252f%252f192.168.1.20%253a3536%252fKX7M4P",
        "> https://safelinks.example/?url=ws%3A%2F%2F192.168.1.20%3\n> A3536%2FKX7M4P&data=05",
        "tandem join KX7M4P --server 192.168.1.20",
        "tandem join --server=ws://192.168.1.20:3536 KX7M4P",
    ] {
        assert_eq!(read(text).as_deref(), Ok(HOME), "{text:?}");
    }
}

#[test]
fn an_invitation_can_be_wrapped_anywhere_after_its_scheme_in_a_mail_and_anywhere_at_all_alone() {
    for invitation in [HOME, "wss://play.example.org/games/tandem/KX7M4P", "ws://[fd00::1]:4000/KX7M4P"] {
        for (start, end) in (1..invitation.len()).map(|at| invitation.split_at(at)) {
            let quoted = start.contains(":/").then(|| format!("> come to {start}\r\n> {end} at eight"));
            for text in [format!("{start}\n{end}"), format!("{start} {end}")].into_iter().chain(quoted) {
                assert_eq!(read(&text).as_deref(), Ok(invitation), "{text:?}");
            }
        }
    }
}

#[test]
fn a_server_keeps_its_whole_name() {
    for (text, meant) in [
        ("at ws://münchen.example:80/KX7M4P now", "ws://xn--mnchen-3ya.example:80/KX7M4P"),
        ("play.exam\nple.org/KX7M4P", "wss://play.example.org/KX7M4P"),
        ("play. example. org/KX7M4P", "wss://play.example.org/KX7M4P"),
        ("192.168.1.\n20:3536/KX7M4P", HOME),
        ("join me at den/KX7M4P", "ws://den:3536/KX7M4P"),
        ("den abcdef", "ws://den:3536/ABCDEF"),
        ("https://example.org/search", "wss://example.org/SEARCH"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(meant), "{text:?}");
    }
}

#[test]
fn two_different_invitations_are_both_named() {
    for other in ["ws://192.168.1.20:3536/ABCDEF", "ws://10.8.0.2:3536/KX7M4P", "wss://example.org/ABCDEF"] {
        for written in [other, other.split_once("://").unwrap().1] {
            let both = InvitationError::Several([HOME, other].map(String::from));
            assert_eq!(read(&format!("{HOME} {written}")), Err(both));
        }
    }
}

#[test]
fn a_code_in_a_message_is_on_the_known_server_and_a_long_message_is_searched_to_its_end() {
    let known = "192.168.1.20".parse().unwrap();
    let long = format!("{} {HOME}", "Lorem ipsum, example.org/a. ".repeat(2000));
    for text in ["the code is KX7M4P, thanks", "code: KX7M4P", "房间KX7M4P。", "[KX7M4P]", &long] {
        assert_eq!(Invitation::parse(text, Some(&known)).unwrap().to_string(), HOME);
    }
}

#[test]
fn any_text_is_an_error_or_an_invitation_that_reads_back() {
    let pieces: Vec<_> =
        "ws://|https://|a|.|:|/|[|]|::1|%|%2F|\n| |é|字|KX7|M4P|/KX7M4P|10.0.0.2|-|\\|?".split('|').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let texts =
        (0..5000).map(|_| (0..rng.usize(..9)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>());
    let found: Vec<_> = texts.filter_map(|text| read(&text).ok()).collect();
    assert!(found.len() > 20);
    found.iter().for_each(|invitation| assert_eq!(read(invitation).as_ref(), Ok(invitation)));
}
