//! The only code that knows a camera.

mod folder;
mod frame;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(windows)]
mod windows;

use std::env;
use std::path::PathBuf;

use crate::locale::{Language, Worded, tr};
use frame::Frame;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(windows)]
use windows as system;

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub(super) fn list() -> Result<Vec<super::Camera>, super::CameraFault> {
        Ok(Vec::new())
    }
}

/// Reads the back of a classroom, and an old PC keeps up with it.
const WANTED_SIZE: (u32, u32) = (1920, 1080);

/// Where cameras are looked for.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cameras {
    System,
    /// The pictures in this folder stand in for one.
    Folder(PathBuf),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CameraFault {
    Missing,
    Busy,
    Forbidden,
    Unplugged,
    NoPicture,
    /// Any other failure, in the system's words.
    System(String),
}

type Opened = Result<Box<dyn Stream>, CameraFault>;

pub(super) struct Camera {
    pub(super) name: String,
    open: Box<dyn Fn() -> Opened>,
}

/// A camera that is on, until this is dropped.
pub(super) trait Stream {
    /// Waits a moment for the next frame, which may not come.
    fn frame(&mut self) -> Result<Option<Frame>, CameraFault>;
}

impl Cameras {
    /// The system's, unless `MATHDUEL_CAMERA` names a folder.
    pub(crate) fn here() -> Self {
        env::var_os("MATHDUEL_CAMERA").map_or(Self::System, |folder| Self::Folder(folder.into()))
    }

    /// At least one. This turns no camera on, but may take a moment.
    pub(crate) fn names(&self) -> Result<Vec<String>, CameraFault> {
        Ok(self.list()?.into_iter().map(|camera| camera.name).collect())
    }

    pub(super) fn list(&self) -> Result<Vec<Camera>, CameraFault> {
        let mut cameras = match self {
            Self::System => system::list()?,
            Self::Folder(path) => Vec::from_iter(folder::camera(path)),
        };
        // Two cameras of one model have one name.
        for index in (1..cameras.len()).rev() {
            let twins =
                cameras[..index].iter().filter(|own| own.name == cameras[index].name).count();
            if twins > 0 {
                cameras[index].name += &format!(" ({})", twins + 1);
            }
        }
        if cameras.is_empty() { Err(CameraFault::Missing) } else { Ok(cameras) }
    }
}

impl Camera {
    pub(super) fn open(&self) -> Opened {
        (self.open)()
    }
}

impl Worded for CameraFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Missing => tr!(language, "camera-missing"),
            Self::Busy => tr!(language, "camera-busy"),
            Self::Forbidden if cfg!(windows) => tr!(language, "camera-forbidden-windows"),
            Self::Forbidden => tr!(language, "camera-forbidden-linux"),
            Self::Unplugged => tr!(language, "camera-unplugged"),
            Self::NoPicture => tr!(language, "camera-no-picture"),
            Self::System(detail) => tr!(language, "camera-failed", detail = detail),
        }
    }
}
