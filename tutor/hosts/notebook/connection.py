"""The link between JupyterLab and a notebook's Python."""

from asyncio import Future

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class Prompt(ZMQChannelsWebsocketConnection):
    def connect(self) -> Future[None] | None:
        # Otherwise a click's answer waits 40 ms for the browser to acknowledge the "busy" sent before it.
        self.websocket_handler.set_nodelay(True)
        return super().connect()
