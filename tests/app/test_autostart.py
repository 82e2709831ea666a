import plistlib

from worldhost.app.autostart import desktop_entry, launch_agent


def test_an_awkward_path_stays_one_argument():
    command = ['/home/Zoë/100% "$x"\\/python', "app"]
    assert (
        desktop_entry(command).decode().endswith(r'Exec="/home/Zoë/100%% \\"\\$x\\"\\\\/python" "app"' "\n")
    )
    assert plistlib.loads(launch_agent(command))["ProgramArguments"] == command
