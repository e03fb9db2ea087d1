// Examines Java programs. Its script is in the page, since Java needs no pack.
import { javaReply } from "./java/index.js";
import { takeOrders } from "./orders.js";

takeOrders(javaReply);
