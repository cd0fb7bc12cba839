//! A helper's browser: it reads the pages, follows their links and presses their buttons.

use crate::server::Server;

pub(super) struct Phone<'a> {
    pub server: &'a Server,
    /// The header, with its line's end.
    pub cookie: String,
    /// The latest answer, with its head.
    pub page: String,
}

/// Where a form goes, and its body.
pub(super) type Form = (String, String);

fn attribute(tag: &str, name: &str) -> Option<String> {
    let value = tag.split('>').next()?.split(&format!(" {name}=\"")).nth(1)?.split('"').next()?;
    let plain = value.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"");
    Some(plain.replace("&amp;", "&"))
}

pub(super) fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

impl<'a> Phone<'a> {
    pub(super) fn join(server: &'a Server, name: &str) -> Self {
        let mut phone = Self { server, cookie: String::new(), page: String::new() };
        let key = phone.open(&server.invitation).field("key");
        let joined = server.ask(&server.invitation, &format!("key={key}&name={}", encoded(name)));
        assert!(joined.contains(&format!("chock-helper={key};")), "{joined}");
        phone.cookie = format!("Cookie: chock-helper={key}\r\n");
        phone
    }

    pub(super) fn open(&mut self, path: &str) -> &mut Self {
        self.page = self.server.send(&self.cookie, path, "");
        self
    }

    pub(super) fn search(&mut self, text: &str) -> &mut Self {
        self.open(&format!("/helpers/door?q={}", encoded(text)))
    }

    pub(super) fn field(&self, name: &str) -> String {
        let is_named = |tag: &&str| attribute(tag, "name").is_some_and(|own| own == name);
        attribute(self.page.split("<input").find(is_named).unwrap(), "value").unwrap()
    }

    /// The first element of this kind that has the text.
    #[track_caller]
    fn control(&self, kind: &str, text: &str) -> &str {
        let (start, end) = (format!("<{kind}"), format!("</{kind}>"));
        let mut all = self.page.split(&start).skip(1).filter_map(|own| own.split(&end).next());
        all.find(|own| own.contains(text)).unwrap_or_else(|| panic!("no {text} in {}", self.page))
    }

    fn address(&self) -> String {
        attribute(self.page.split("<div id=\"page\"").nth(1).unwrap(), "data-address").unwrap()
    }

    #[track_caller]
    pub(super) fn follow(&mut self, text: &str) -> &mut Self {
        let link = attribute(self.control("a", text), "href").unwrap();
        let own = self.address();
        let path = if link.starts_with('?') { own.split('?').next().unwrap() } else { "" };
        self.open(&format!("{path}{link}"))
    }

    /// What the button with this text would send.
    #[track_caller]
    pub(super) fn form(&self, text: &str) -> Form {
        let button = self.control("button", text);
        let [name, value] = ["name", "value"].map(|own| attribute(button, own).unwrap());
        let [check, line] = ["check", "line"].map(|own| self.field(own));
        let address = attribute(button, "formaction").unwrap_or_else(|| self.address());
        (address, format!("check={check}&line={line}&{name}={}", encoded(&value)))
    }

    pub(super) fn send(&mut self, (address, body): &Form) -> &mut Self {
        self.page = self.server.send(&self.cookie, address, body);
        self
    }

    #[track_caller]
    pub(super) fn press(&mut self, text: &str) -> &mut Self {
        let form = self.form(text);
        self.send(&form)
    }

    /// Taps a score on the list of tables, and leaves the confirmation to be pressed.
    #[track_caller]
    pub(super) fn tap(&mut self, score: &str) -> &mut Self {
        self.open("/helpers/tables").follow(score)
    }

    #[track_caller]
    pub(super) fn reads(&mut self, status: u16, text: &str) -> &mut Self {
        let has_status = self.page.starts_with(&format!("HTTP/1.0 {status}"));
        assert!(has_status && self.page.contains(text), "no {status} {text} in {}", self.page);
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.page.contains(text), "{text} in {}", self.page);
        self
    }
}
