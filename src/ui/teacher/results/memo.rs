//! Keeps what was read from the records until what it depends on changes.

use crate::records::Result;
use crate::ui::Shared;

pub(super) struct Memo<Key, Value>(Option<(Key, Option<Value>)>);

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    /// A failure is told once, and gives nothing.
    pub(super) fn read(
        &mut self,
        key: Key,
        shared: &mut Shared,
        read: impl FnOnce(&Shared) -> Result<Value>,
    ) -> Option<&mut Value> {
        if self.0.as_ref().is_none_or(|(known, _)| *known != key) {
            self.0 = Some((key, shared.report(read(shared))));
        }
        self.0.as_mut()?.1.as_mut()
    }

    pub(super) fn last(&self) -> Option<&Value> {
        self.0.as_ref()?.1.as_ref()
    }
}
