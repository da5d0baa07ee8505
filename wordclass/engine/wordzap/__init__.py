"""WordZap and EasyZap: two players race to make words from the same tiles."""
