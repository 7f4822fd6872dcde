"""Starting the app. Only the half that is wanted is imported."""

from chatbot.world import World


def launch(world: World, scene: str | None, teaching: bool, language_chosen: bool = False) -> None:
    if teaching:
        from chatbot.tui.teach.app import TeachApp

        TeachApp(world, scene).run_to_end()
    else:
        from chatbot.tui.play.app import GameApp

        GameApp(world, scene).run_to_end()
