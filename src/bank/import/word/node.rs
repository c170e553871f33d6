//! Word's XML by local names: strict and ordinary files differ only in their namespaces.

use roxmltree::Node;

pub(super) trait WordNode<'a>: Sized {
    fn name(self) -> &'a str;
    fn child(self, name: &str) -> Option<Self>;
    fn get(self, attribute: &str) -> Option<&'a str>;

    /// The `val` of this child.
    fn value(self, child: &str) -> Option<&'a str> {
        self.child(child)?.get("val")
    }

    /// A switch is on by being there, unless it says otherwise.
    fn switch(self, child: &str) -> Option<bool> {
        Some(!matches!(self.child(child)?.get("val"), Some("0" | "false" | "off" | "none")))
    }
}

impl<'a> WordNode<'a> for Node<'a, 'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn child(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|own| own.name() == attribute).map(|own| own.value())
    }
}
