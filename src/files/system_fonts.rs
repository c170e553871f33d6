//! The computer's own fonts, for letters that the embedded ones lack. None is read before that.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, fs};

use ttf_parser::Face;
use unicode_script::{Script, UnicodeScript};

use super::read_bytes;

const MAX_DEPTH: usize = 4;
const MAX_FONT_BYTES: u64 = 64 << 20;
/// The files that Windows, Linux and macOS bring, in small letters and without their extensions.
const CHINESE_AND_JAPANESE: &str = "msyh|msjh|yugothr|simsun|msgothic|notosanscjk-regular|\
    notosanscjksc-regular|notosanscjk-vf|wqy-microhei|wqy-zenhei|droidsansfallbackfull|hiragino sans gb";
const KOREAN: &str = "malgun|gulim|notosanscjk-regular|notosanscjkkr-regular|notosanscjk-vf|\
    nanumgothic|wqy-microhei|wqy-zenhei|applesdgothicneo";
const THAI: &str = "leelawui|leelawad|tahoma|garuda|loma|thonburi";
const MANY_SCRIPTS: &str =
    "nirmala|mangal|leelawui|ebrima|mmrtext|segoeui|freesans|freeserif|arial unicode";

static SYSTEM: LazyLock<Mutex<Shelf>> = LazyLock::new(|| Mutex::new(Shelf::of(&folders())));

/// It stays in memory once it is read. Two are the same if their names are.
#[derive(Clone, Copy)]
pub(crate) struct SystemFont(&'static Loaded);

struct Loaded {
    name: String,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Shelf {
    /// By name.
    unread: HashMap<String, PathBuf>,
    read: Vec<SystemFont>,
}

impl SystemFont {
    pub(crate) fn with(letter: char) -> Option<Self> {
        SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).font_with(letter)
    }

    pub(crate) fn name(self) -> &'static str {
        &self.0.name
    }

    pub(crate) fn bytes(self) -> &'static [u8] {
        &self.0.bytes
    }

    pub(crate) fn face(self) -> Option<Face<'static>> {
        Face::parse(self.bytes(), 0).ok()
    }

    fn has(self, letter: char) -> bool {
        self.face().is_some_and(|face| face.glyph_index(letter).is_some())
    }
}

impl Shelf {
    fn of(folders: &[PathBuf]) -> Self {
        let mut shelf = Self::default();
        folders.iter().for_each(|folder| shelf.list(folder, MAX_DEPTH));
        shelf
    }

    fn list(&mut self, folder: &Path, depth: usize) {
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            match name.rsplit_once('.') {
                Some((stem, "ttf" | "ttc" | "otf")) => {
                    _ = self.unread.insert(stem.to_owned(), path)
                }
                _ if depth > 0 && path.is_dir() => self.list(&path, depth - 1),
                _ => {}
            }
        }
    }

    fn font_with(&mut self, letter: char) -> Option<SystemFont> {
        if !letter.is_alphabetic() && letter.script() == Script::Common {
            return None;
        }
        let known = self.read.iter().copied().find(|font| font.has(letter));
        known.or_else(|| {
            let mut fonts =
                likely_names(letter.script()).into_iter().filter_map(|it| self.load(it));
            fonts.find(|font| font.has(letter))
        })
    }

    fn load(&mut self, name: String) -> Option<SystemFont> {
        let bytes = read_bytes(&self.unread.remove(&name)?, MAX_FONT_BYTES).ok()?;
        let font = SystemFont(Box::leak(Box::new(Loaded { name, bytes })));
        self.read.push(font);
        Some(font)
    }
}

/// Opening every font of a computer to see what it holds would take seconds.
fn likely_names(script: Script) -> Vec<String> {
    let usual = match script {
        Script::Common | Script::Inherited | Script::Unknown | Script::Latin => return Vec::new(),
        Script::Han | Script::Hiragana | Script::Katakana | Script::Bopomofo => {
            CHINESE_AND_JAPANESE
        }
        Script::Hangul => KOREAN,
        Script::Thai => THAI,
        _ => MANY_SCRIPTS,
    };
    let own = script.full_name().to_lowercase().replace('_', "");
    let named =
        [format!("notosans{own}-regular"), format!("notosans{own}[wght]"), format!("lohit-{own}")];
    named.into_iter().chain(usual.split('|').map(str::to_owned)).collect()
}

fn folders() -> Vec<PathBuf> {
    let within = |variable, folder| env::var_os(variable).map(|it| Path::new(&it).join(folder));
    let own = directories::UserDirs::new().and_then(|user| Some(user.font_dir()?.to_owned()));
    let users = [
        within("WINDIR", "Fonts"),
        within("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
        within("HOME", ".fonts"),
        own,
    ];
    let shared = ["/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts"];
    shared.into_iter().map(PathBuf::from).chain(users.into_iter().flatten()).collect()
}

impl PartialEq for SystemFont {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for SystemFont {}

impl std::hash::Hash for SystemFont {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl std::fmt::Debug for SystemFont {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::fonts::{DEJAVU, LATO};

    #[test]
    fn a_font_is_found_by_its_script_if_it_really_has_the_letter() {
        let place = tempfile::tempdir().unwrap();
        let folder = place.path().join("truetype/noto");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("NotoSansGeorgian-Regular.ttf"), "no font").unwrap();
        fs::write(folder.join("Lohit-Georgian.ttf"), LATO).unwrap();
        fs::write(folder.join("FreeSans.TTF"), DEJAVU).unwrap();
        let mut shelf = Shelf::of(&[place.path().to_owned()]);
        assert_eq!((shelf.font_with('王'), shelf.read.len()), (None, 0));
        assert_eq!(shelf.font_with('ნ').map(SystemFont::name), Some("freesans"));
    }
}
