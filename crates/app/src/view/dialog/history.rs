//! The server's copy: its line and switch in the settings, and the page for another device.

use dial2048_kit::View;

use crate::app::App;
use crate::ids::Id;

pub fn write_settings(app: &App, view: &mut View) {
    let (history, store) = (&app.history, &app.session.store);
    view.text(Id::CopyLine, app.words().get(history.line(store)));
    view.visible(Id::KeepCopy, history.is_offered());
    view.visible(Id::KeepCopyName, history.is_offered());
    view.value(Id::KeepCopy, &history.is_on(store).to_string());
    // It keeps its place, or another switch would slide under the finger.
    view.visible(Id::OtherDevice, history.is_offered());
    view.enabled(Id::OtherDevice, history.is_on(store));
}

pub fn write_invitation(app: &App, view: &mut View) {
    view.visible(Id::Invitation, app.history.invitation.is_some());
    let invitation = app.history.invitation.clone().unwrap_or_default();
    view.value(Id::DeviceLink, &invitation.link);
    view.text(Id::DeviceCode, &invitation.code);
    let qr_box = app.history.invitation.as_ref().map(|it| it.qr_box.as_str());
    view.optional_attribute(Id::DeviceQr, "viewBox", qr_box);
    view.attribute(Id::DeviceQrPath, "d", &invitation.qr_path);
    view.value(Id::TypedCode, &app.history.typed_code);
}
