//! A program and its descendants, which end together.
//!
//! On Unix they are a process group, and on Windows a job. A job cannot be left. A group can, by `setsid`, but
//! Linux can hand such [`Strays`] to this process rather than to `init`.

pub use strays::Strays;
pub use system::Tree;

#[cfg(unix)]
mod system {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, ExitStatus, Stdio},
    };

    use rustix::process::Signal;

    use crate::cli::fuzz::signals::Group;

    pub struct Tree {
        program: Child,
        /// The leader of a group may not call `setsid`, so a shell leads it. If we are killed, it ends the group.
        leader: Option<Child>,
        /// That group, and the one that the program may make for itself.
        groups: Vec<Group>,
    }

    impl Tree {
        pub fn spawn(mut command: Command) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
            let mut leader =
                shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
            let group = leader.as_ref().map(Child::id);
            // Waiting closes the shell's input.
            let dismiss = |_: &io::Error| _ = leader.as_mut().map(Child::wait);
            let program =
                command.process_group(group.map_or(0, |id| id as i32)).spawn().inspect_err(dismiss)?;
            Ok(Self {
                groups: group.into_iter().chain([program.id()]).map(Group::new).collect(),
                program,
                leader,
            })
        }

        /// How the program itself has ended, if it has.
        pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
            self.program.try_wait()
        }
    }

    impl Drop for Tree {
        /// Each step fails only for what has ended already.
        fn drop(&mut self) {
            self.groups.iter().for_each(|group| group.signal(Signal::KILL));
            for child in self.leader.iter_mut().chain([&mut self.program]) {
                let _ = child.kill().and_then(|()| child.wait());
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{
        io,
        process::{Command, ExitStatus},
    };

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    pub struct Tree(Box<dyn ChildWrapper>);

    impl Tree {
        pub fn spawn(command: Command) -> io::Result<Self> {
            CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
        }

        /// How the program itself has ended, if it has.
        pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
            self.0.inner_mut().try_wait()
        }
    }

    impl Drop for Tree {
        /// This fails only if they have all ended already.
        fn drop(&mut self) {
            let _ = self.0.start_kill().and_then(|()| self.0.inner_mut().wait());
        }
    }
}

#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};

    pub struct Strays {
        are_adopted: bool,
    }

    impl Strays {
        /// Adopts nothing if this process may have children that are no solver's, as it has after
        /// `> >(tee log)` in a shell.
        pub fn adopt() -> Self {
            let is_alone = !getpid().is_init() && children().next().is_none();
            Self { are_adopted: is_alone && set_child_subreaper(Some(getpid())).is_ok() }
        }

        /// No solver may be running. The end of one stray makes orphans of its own children.
        pub fn end(&self) {
            let end = |child| kill_process(child, Signal::KILL).and(Ok(child));
            let reap = |child| waitpid(Some(child), WaitOptions::empty());
            while self.are_adopted && children().flat_map(end).flat_map(reap).count() > 0 {}
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // After the name, which may hold any byte, come the state and the parent.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let parent =
                str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?.split_whitespace().nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(process)
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod strays {
    pub struct Strays;

    impl Strays {
        pub fn adopt() -> Self {
            Self
        }

        pub fn end(&self) {}
    }
}
