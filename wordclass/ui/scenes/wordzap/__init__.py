"""The WordZap and EasyZap screen."""
