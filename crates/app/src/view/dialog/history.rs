//! The server's copy: its line and switch in the settings, and the page for another device.

use dial2048_kit::View;

use crate::app::App;

pub fn write_settings(app: &App, view: &mut View) {
    let (history, store) = (&app.history, &app.session.store);
    view.text("copy-line", app.words().get(history.line(store)));
    view.visible("keep-copy", history.is_offered());
    view.visible("keep-copy-name", history.is_offered());
    view.value("keep-copy", &history.is_on(store).to_string());
    // It keeps its place, or another switch would slide under the finger.
    view.visible("other-device", history.is_offered());
    view.enabled("other-device", history.is_on(store));
}

pub fn write_invitation(app: &App, view: &mut View) {
    view.visible("invitation", app.history.invitation.is_some());
    let invitation = app.history.invitation.clone().unwrap_or_default();
    view.value("device-link", &invitation.link);
    view.text("device-code", &invitation.code);
    let qr_box = app.history.invitation.as_ref().map(|it| it.qr_box.as_str());
    view.optional_attribute("device-qr", "viewBox", qr_box);
    view.attribute("device-qr-path", "d", &invitation.qr_path);
    view.value("typed-code", &app.history.typed_code);
}
