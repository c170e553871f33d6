//! A camera on a thread of its own, which reads cards for as long as it is held.

use std::mem;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use image::{GrayImage, imageops};

use super::camera::Stream;
use super::sighting::Corners;
use super::{CameraFault, Cameras, Sighting};

/// Frames in between are dropped: that spares an old PC, and frames that agree span some time.
const BETWEEN_FRAMES: Duration = Duration::from_millis(90);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// A camera that gives no picture for this long has failed.
const LONGEST_SILENCE: Duration = Duration::from_secs(6);
const PREVIEW_WIDTH: u32 = 480;
/// The oldest are forgotten if the owner does not ask, as when its window is minimised.
const MOST_WAITING: usize = 600;

/// Dropping it turns the camera off. After a fault it keeps trying, so a camera that is plugged
/// in again, or that another program lets go of, comes back by itself.
pub(crate) struct Feed(Arc<Mutex<News>>);

#[derive(Debug, Default)]
pub(crate) struct News {
    /// One for each frame since the last news, for `Sweep::add_frame`.
    pub(crate) frames: Vec<Sighting>,
    /// The latest of those frames.
    pub(crate) preview: Option<Preview>,
    /// Why there are no frames. It is in all news until they come again.
    pub(crate) fault: Option<CameraFault>,
}

/// For aiming the camera.
#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) picture: GrayImage,
    /// Of the markers in it.
    pub(crate) outlines: Vec<Corners>,
    /// The width and height of what the camera gives, on which its range depends.
    pub(crate) full_size: (u32, u32),
}

struct Worker<Wake> {
    news: Weak<Mutex<News>>,
    wake: Wake,
}

impl Feed {
    /// Opens the camera of this name, or the first if there is no such. `wake` is called on the
    /// feed's thread whenever there is news.
    pub(crate) fn start(
        cameras: Cameras,
        name: Option<String>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let news = Arc::default();
        let worker = Worker { news: Arc::downgrade(&news), wake };
        thread::spawn(move || worker.run(&cameras, name));
        Self(news)
    }

    pub(crate) fn news(&self) -> News {
        let mut news = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let lasting = News { fault: news.fault.clone(), ..News::default() };
        mem::replace(&mut news, lasting)
    }
}

impl<Wake: Fn()> Worker<Wake> {
    fn run(&self, cameras: &Cameras, wanted: Option<String>) {
        let (mut opened, mut is_first_try) = (None, true);
        while self.is_wanted() {
            let outcome = cameras.list().and_then(|all| {
                let named = |name: &String| all.iter().find(|camera| camera.name == *name);
                let camera = match &opened {
                    // Going on with another camera would show the teacher's face instead.
                    Some(name) => named(name),
                    None => wanted.as_ref().and_then(named).or(all.first()),
                };
                let camera = camera.ok_or(CameraFault::Missing)?;
                let stream = camera.open()?;
                opened = Some(camera.name.clone());
                self.read(stream)
            });
            match outcome {
                Ok(()) => return,
                // The feed before this one may still be letting go.
                Err(CameraFault::Busy) if is_first_try => {}
                Err(CameraFault::Missing) if opened.is_some() => self.fail(CameraFault::Unplugged),
                Err(fault) => self.fail(fault),
            }
            is_first_try = false;
            thread::sleep(BETWEEN_TRIES);
        }
    }

    fn read(&self, mut stream: Box<dyn Stream>) -> Result<(), CameraFault> {
        let (mut due, mut last_picture) = (Instant::now(), Instant::now());
        while self.is_wanted() {
            let (frame, now) = (stream.frame()?, Instant::now());
            if let Some(picture) = frame.filter(|_| now >= due).and_then(|frame| frame.picture()) {
                self.show(&picture);
                (due, last_picture) = (now + BETWEEN_FRAMES, Instant::now());
            } else if now - last_picture > LONGEST_SILENCE {
                return Err(CameraFault::NoPicture);
            }
        }
        Ok(())
    }

    fn show(&self, picture: &GrayImage) {
        let (sighting, (width, height)) = (Sighting::of(picture), picture.dimensions());
        let step = width.div_ceil(PREVIEW_WIDTH).max(1);
        let preview = Preview {
            picture: imageops::thumbnail(picture, width / step, height / step),
            outlines: sighting.outlines().collect(),
            full_size: (width, height),
        };
        self.tell(|news| {
            if news.frames.len() == MOST_WAITING {
                news.frames.remove(0);
            }
            news.frames.push(sighting);
            (news.preview, news.fault) = (Some(preview), None);
        });
    }

    fn fail(&self, fault: CameraFault) {
        self.tell(|news| news.fault = Some(fault));
    }

    fn tell(&self, change: impl FnOnce(&mut News)) {
        if let Some(news) = self.news.upgrade() {
            change(&mut news.lock().unwrap_or_else(PoisonError::into_inner));
            (self.wake)();
        }
    }

    fn is_wanted(&self) -> bool {
        self.news.strong_count() > 0
    }
}
