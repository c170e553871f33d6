//! Where the keyboard starts on a screen.

use eframe::egui::Response;

/// Gives this control the keyboard, unless another on its layer has it. Call it every frame.
pub(crate) fn focus_if_free(response: &Response) {
    let context = &response.ctx;
    let holder = context.memory(|memory| memory.focused()).and_then(|id| context.read_response(id));
    let reachable = |layer| context.memory(|memory| memory.allows_interaction(layer));
    let taken = holder.is_some_and(|holder| reachable(holder.layer_id));
    if !taken && response.enabled() && reachable(response.layer_id) {
        response.request_focus();
        context.request_repaint();
    }
}
