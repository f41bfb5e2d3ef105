import express from "express";
import { Server } from "socket.io";
import { find, remove, save } from "../../store.js";

const io = new Server(express().use(express.static("public")).listen(process.env.PORT, "127.0.0.1"));

io.on("connection", (socket) => {
  socket.on("van:list", ({ text }, callback) => callback({ data: find(text) }));

  socket.on("van:create", ({ plate, driver, depot }, callback) => {
    if (!save({ plate, driver, depot })) return callback({ error: "That number plate is already on the board." });
    callback({ data: plate });
    io.emit("van:changed");
  });

  socket.on("van:delete", (plate, callback) => {
    if (!remove(plate)) return callback({ error: "No such van." });
    callback({ data: plate });
    io.emit("van:changed");
  });
});
