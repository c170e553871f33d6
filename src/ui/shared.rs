//! What all screens share: the language, the data folder and what was loaded from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::devices::Doorway;
use super::settings::Settings;
use super::theme::Tone;
use super::waiting::{Attempt, Waiting};
use super::widgets::Toasts;
use crate::bank::{Library, Posed, Selection};
use crate::cards::Collection;
use crate::files::DataFolder;
use crate::host::Host;
use crate::lesson::Plan;
use crate::locale::{Language, Problem, Worded};
use crate::office::Register;
use crate::records::{ClassId, Pin, Records};
use crate::scan::Cameras;
use crate::sound::{Sound, Speaker};

pub(crate) struct Shared {
    pub(crate) language: Language,
    pub(crate) folder: DataFolder,
    pub(crate) settings: Settings,
    pub(crate) collection: Collection,
    /// A clone is cheap, and can go with a job.
    pub(crate) library: Library,
    pub(crate) host: Host,
    /// The room, while it is open. It closes with the screen that opened it.
    pub(crate) doorway: Doorway,
    /// Read again after every `change`, `attempt` and `refresh`, and for every new screen.
    pub(crate) register: Arc<Register>,
    pub(super) waiting: Waiting,
    /// For the next lesson.
    plan: Plan,
    pub(crate) pin: Pin,
    pub(crate) cameras: Cameras,
    pub(crate) speaker: Speaker,
    /// Where exports go unless the teacher chooses otherwise.
    pub(crate) documents: PathBuf,
    /// Whether a file that is dropped on the window reaches it. On Wayland it does not.
    pub(crate) takes_drops: bool,
    /// The teacher has said that the computer's date is right, unlikely as it looks.
    pub(crate) trusts_clock: bool,
    /// Every shuffle and draw starts from here, so that a test can repeat them.
    pub(crate) chance: ChaCha8Rng,
    pub(super) toasts: Toasts,
    /// What could not be loaded. The title screen points to it, and the teacher panel lists it.
    problems: Vec<Problem>,
}

/// The files of the data folder, beside the records.
struct Loaded {
    settings: Settings,
    collection: Collection,
    library: Library,
    plan: Plan,
    problems: Vec<Problem>,
}

impl Loaded {
    /// All that can be loaded.
    fn from(folder: &DataFolder) -> Self {
        let mut problems = Vec::new();
        let settings = Settings::load(folder).unwrap_or_else(|problem| {
            problems.push(Problem::new(problem));
            Settings::default()
        });
        let mut collection = Collection::load(folder);
        problems.extend(collection.problems.drain(..).map(Problem::new));
        let mut library = Library::load(folder);
        problems.extend(library.problems.drain(..).map(Problem::new));
        let plan = Plan::load(folder).unwrap_or_else(|problem| {
            problems.push(Problem::new(problem));
            None
        });
        let plan = plan.unwrap_or_else(Plan::first);
        Self { settings, collection, library, plan, problems }
    }
}

impl Shared {
    /// `language` is the one asked for on the command line. The register comes in a later frame.
    #[cfg(any(test, feature = "probes"))]
    pub(crate) fn load(folder: DataFolder, language: Option<Language>) -> Self {
        Self::load_after(folder, language, || ())
    }

    /// The records are opened once `wait` has returned, on the host's thread.
    pub(super) fn load_after(
        folder: DataFolder,
        language: Option<Language>,
        wait: impl FnOnce() + Send + 'static,
    ) -> Self {
        let hosts_folder = folder.clone();
        let host = Host::start(move || {
            wait();
            Records::start(&hosts_folder)
        });
        let Loaded { settings, collection, library, plan, problems } = Loaded::from(&folder);
        let mut shared = Self {
            language: language.or(settings.language).unwrap_or_else(Language::of_system),
            pin: Pin::of(&folder),
            folder,
            settings,
            collection,
            library,
            host,
            doorway: Doorway::default(),
            register: Arc::default(),
            waiting: Waiting::default(),
            plan,
            cameras: Cameras::here(),
            speaker: Speaker::default(),
            documents: documents_folder(),
            takes_drops: true,
            trusts_clock: false,
            chance: ChaCha8Rng::seed_from_u64(rand::random()),
            toasts: Toasts::default(),
            problems,
        };
        shared.refresh();
        shared
    }

    /// Has the folder read again, after all that the host was asked for so far.
    pub(crate) fn reload(&mut self) {
        let folder = self.folder.clone();
        self.ask_then(
            move |_| Loaded::from(&folder),
            |loaded, shared| {
                Loaded {
                    settings: shared.settings,
                    collection: shared.collection,
                    library: shared.library,
                    plan: shared.plan,
                    problems: shared.problems,
                } = loaded;
            },
        );
    }

    /// Makes a typed answer right from now on.
    pub(crate) fn accept_answer(&mut self, posed: Posed, typed: String) -> Attempt<()> {
        self.edit_banks(move |library, folder| library.accept(folder, &posed, &typed))
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.chance.random()
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn change_plan(&mut self, change: impl FnOnce(&mut Plan)) {
        let before = self.plan.clone();
        change(&mut self.plan);
        if self.plan != before && self.folder.require_write().is_ok() {
            let (plan, folder) = (self.plan.clone(), self.folder.clone());
            self.write(move || plan.save(&folder));
        }
    }

    pub(crate) fn topics(&self) -> &Selection {
        &self.plan.topics
    }

    pub(crate) fn choose_topics(&mut self, topics: Selection) {
        self.change_plan(|plan| plan.topics = topics);
    }

    /// The class in use, or else the first.
    pub(crate) fn class(&self) -> Option<ClassId> {
        let classes = || self.register.classes().map(|class| class.id);
        classes().find(|&class| Some(class) == self.plan.class).or(classes().next())
    }

    pub(crate) fn choose_class(&mut self, class: ClassId) {
        self.change_plan(|plan| plan.class = Some(class));
    }

    pub(crate) fn problems(&self) -> Vec<String> {
        self.problems.iter().map(|problem| problem.words(self.language)).collect()
    }

    pub(crate) fn play(&self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }

    /// A passing message over the screen.
    pub(crate) fn toast(&mut self, tone: Tone, message: String) {
        self.toasts.push(tone, message);
    }

    /// The value, or else nothing and a message that stays until it is dismissed.
    pub(crate) fn report<T>(&mut self, result: Result<T, impl Worded>) -> Option<T> {
        result.map_err(|problem| self.toast(Tone::Bad, problem.words(self.language))).ok()
    }
}

fn documents_folder() -> PathBuf {
    let folders = directories::UserDirs::new();
    let place = folders.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
    place.map(Path::to_owned).unwrap_or_default()
}
