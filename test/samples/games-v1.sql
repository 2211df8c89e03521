SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.events (
    game text NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 1, 1767225600000, '{"fact":{"type":"created","board":{"format":"snakes-and-ladders/board","version":1,"name":"Garden","size":36,"columns":6,"jumps":[{"from":3,"to":16},{"from":27,"to":10}],"squares":[{"at":12,"effect":"skip"}]},"rules":{"start":0,"dice":"1d6","finish":"reach","chain":false,"enterOn":[],"enterAt":"roll","rollAgain":"never","maxRolls":3,"penalty":"none","capture":false,"playOn":false},"commitment":"92b7d4047cf7cd35717429f6dc2d9beb603f376c14247c25d6b73624de2050a2"},"hidden":{"secret":"a32ad7883d001d68692867ae7af92228145ab031a0bfa735ce30aa3be53bc8ad","tokenHash":"XpV0BoJxi4jaqyPSbhAc6_P2PgTBaXpV1pRNneDUFzM"}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 2, 1767225600000, '{"fact":{"type":"joined","player":{"id":2,"name":"Asha","piece":"knight","bot":false}},"hidden":{"tokenHash":"j4XlQUD43w3IQiFj7fD2BaXfRwWHe1uwcLO_QbwwyX4","entropy":"k3J"}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 3, 1767225600000, '{"fact":{"type":"joined","player":{"id":3,"name":"Ben","piece":"pawn","bot":false}},"hidden":{"tokenHash":"YzOTMXqJ5EJrqDDTlKXOKHX9Wty9Enpot7ZxxEFkTLU","entropy":"Zq_7-x"}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 4, 1767225600000, '{"fact":{"type":"started"}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 5, 1767225600000, '{"fact":{"type":"move","move":{"index":0,"seat":0,"dice":[1],"total":1,"from":0,"target":1,"chosen":false,"hops":[{"type":"walk","from":0,"to":1}],"to":1,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 6, 1767225600000, '{"fact":{"type":"move","move":{"index":1,"seat":1,"dice":[4],"total":4,"from":0,"target":4,"chosen":false,"hops":[{"type":"walk","from":0,"to":4}],"to":4,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 7, 1767225600000, '{"fact":{"type":"move","move":{"index":2,"seat":0,"dice":[4],"total":4,"from":1,"target":5,"chosen":false,"hops":[{"type":"walk","from":1,"to":5}],"to":5,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 8, 1767225600000, '{"fact":{"type":"move","move":{"index":3,"seat":1,"dice":[6],"total":6,"from":4,"target":10,"chosen":false,"hops":[{"type":"walk","from":4,"to":10}],"to":10,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 9, 1767225600000, '{"fact":{"type":"move","move":{"index":4,"seat":0,"dice":[4],"total":4,"from":5,"target":9,"chosen":false,"hops":[{"type":"walk","from":5,"to":9}],"to":9,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 10, 1767225600000, '{"fact":{"type":"move","move":{"index":5,"seat":1,"dice":[1],"total":1,"from":10,"target":11,"chosen":false,"hops":[{"type":"walk","from":10,"to":11}],"to":11,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 11, 1767225600000, '{"fact":{"type":"move","move":{"index":6,"seat":0,"dice":[1],"total":1,"from":9,"target":10,"chosen":false,"hops":[{"type":"walk","from":9,"to":10}],"to":10,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 12, 1767225600000, '{"fact":{"type":"move","move":{"index":7,"seat":1,"dice":[1],"total":1,"from":11,"target":12,"chosen":false,"hops":[{"type":"walk","from":11,"to":12}],"to":12,"blocked":null,"next":"skip","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 13, 1767225600000, '{"fact":{"type":"move","move":{"index":8,"seat":0,"dice":[4],"total":4,"from":10,"target":14,"chosen":false,"hops":[{"type":"walk","from":10,"to":14}],"to":14,"blocked":null,"next":"pass","missed":[1],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 14, 1767225600000, '{"fact":{"type":"move","move":{"index":9,"seat":0,"dice":[5],"total":5,"from":14,"target":19,"chosen":false,"hops":[{"type":"walk","from":14,"to":19}],"to":19,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 15, 1767225600000, '{"fact":{"type":"move","move":{"index":10,"seat":1,"dice":[3],"total":3,"from":12,"target":15,"chosen":false,"hops":[{"type":"walk","from":12,"to":15}],"to":15,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 16, 1767225600000, '{"fact":{"type":"move","move":{"index":11,"seat":0,"dice":[6],"total":6,"from":19,"target":25,"chosen":false,"hops":[{"type":"walk","from":19,"to":25}],"to":25,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 17, 1767225600000, '{"fact":{"type":"move","move":{"index":12,"seat":1,"dice":[2],"total":2,"from":15,"target":17,"chosen":false,"hops":[{"type":"walk","from":15,"to":17}],"to":17,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 18, 1767225600000, '{"fact":{"type":"choice","seat":0,"roll":13,"dice":[3],"targets":[14,22,28,34]}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 19, 1767225600000, '{"fact":{"type":"move","move":{"index":13,"seat":0,"dice":[3],"total":3,"from":25,"target":34,"chosen":true,"hops":[{"type":"leap","from":25,"to":34}],"to":34,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 20, 1767225600000, '{"fact":{"type":"move","move":{"index":14,"seat":1,"dice":[6],"total":6,"from":17,"target":23,"chosen":false,"hops":[{"type":"walk","from":17,"to":23}],"to":23,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 21, 1767225600000, '{"fact":{"type":"move","move":{"index":15,"seat":0,"dice":[4],"total":4,"from":34,"target":36,"chosen":false,"hops":[{"type":"walk","from":34,"to":36}],"to":36,"blocked":null,"next":"finish","missed":[],"place":1,"won":true}}}');
INSERT INTO public.events VALUES ('oCwd1P8CEHdKk7QzzqHVgU', 22, 1767225600000, '{"fact":{"type":"finished","endedBy":"win","ranking":[0],"proof":{"commitment":"92b7d4047cf7cd35717429f6dc2d9beb603f376c14247c25d6b73624de2050a2","secret":"a32ad7883d001d68692867ae7af92228145ab031a0bfa735ce30aa3be53bc8ad","entropy":["k3J","Zq_7-x"]}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 1, 1767225600000, '{"fact":{"type":"created","board":{"format":"snakes-and-ladders/board","version":1,"name":"Garden","size":72,"columns":6,"jumps":[{"from":3,"to":16},{"from":27,"to":10}],"squares":[{"at":12,"effect":"skip"}]},"rules":{"start":0,"dice":"1d6","finish":"reach","chain":false,"enterOn":[],"enterAt":"roll","rollAgain":"never","maxRolls":3,"penalty":"none","capture":false,"playOn":false},"commitment":"ac5252b549d054b8bd3cb99caa31555758bc4ca87f1a17342941daf78ff3bd2b"},"hidden":{"secret":"51d665595af1314ab9b3d0e0ded85befc0714c353b5227ea3b2a6a1161fc7737","tokenHash":"ZwtIPgPa8B9kaCaLwSTU8M_DWDl9uInWRBUNjV-N2j0"}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 2, 1767225600000, '{"fact":{"type":"joined","player":{"id":2,"name":"Asha","piece":"knight","bot":false}},"hidden":{"tokenHash":"j4XlQUD43w3IQiFj7fD2BaXfRwWHe1uwcLO_QbwwyX4","entropy":"k3J"}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 3, 1767225600000, '{"fact":{"type":"joined","player":{"id":3,"name":"Ben","piece":"pawn","bot":false}},"hidden":{"tokenHash":"YzOTMXqJ5EJrqDDTlKXOKHX9Wty9Enpot7ZxxEFkTLU","entropy":"Zq_7-x"}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 4, 1767225600000, '{"fact":{"type":"started"}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 5, 1767225600000, '{"fact":{"type":"move","move":{"index":0,"seat":0,"dice":[4],"total":4,"from":0,"target":4,"chosen":false,"hops":[{"type":"walk","from":0,"to":4}],"to":4,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 6, 1767225600000, '{"fact":{"type":"move","move":{"index":1,"seat":1,"dice":[3],"total":3,"from":0,"target":3,"chosen":false,"hops":[{"type":"walk","from":0,"to":3},{"type":"ladder","from":3,"to":16}],"to":16,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 7, 1767225600000, '{"fact":{"type":"move","move":{"index":2,"seat":0,"dice":[6],"total":6,"from":4,"target":10,"chosen":false,"hops":[{"type":"walk","from":4,"to":10}],"to":10,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 8, 1767225600000, '{"fact":{"type":"move","move":{"index":3,"seat":1,"dice":[3],"total":3,"from":16,"target":19,"chosen":false,"hops":[{"type":"walk","from":16,"to":19}],"to":19,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 9, 1767225600000, '{"fact":{"type":"move","move":{"index":4,"seat":0,"dice":[6],"total":6,"from":10,"target":16,"chosen":false,"hops":[{"type":"walk","from":10,"to":16}],"to":16,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 10, 1767225600000, '{"fact":{"type":"move","move":{"index":5,"seat":1,"dice":[1],"total":1,"from":19,"target":20,"chosen":false,"hops":[{"type":"walk","from":19,"to":20}],"to":20,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 11, 1767225600000, '{"fact":{"type":"move","move":{"index":6,"seat":0,"dice":[6],"total":6,"from":16,"target":22,"chosen":false,"hops":[{"type":"walk","from":16,"to":22}],"to":22,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 12, 1767225600000, '{"fact":{"type":"move","move":{"index":7,"seat":1,"dice":[5],"total":5,"from":20,"target":25,"chosen":false,"hops":[{"type":"walk","from":20,"to":25}],"to":25,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 13, 1767225600000, '{"fact":{"type":"move","move":{"index":8,"seat":0,"dice":[6],"total":6,"from":22,"target":28,"chosen":false,"hops":[{"type":"walk","from":22,"to":28}],"to":28,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 14, 1767225600000, '{"fact":{"type":"move","move":{"index":9,"seat":1,"dice":[4],"total":4,"from":25,"target":29,"chosen":false,"hops":[{"type":"walk","from":25,"to":29}],"to":29,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 15, 1767225600000, '{"fact":{"type":"move","move":{"index":10,"seat":0,"dice":[1],"total":1,"from":28,"target":29,"chosen":false,"hops":[{"type":"walk","from":28,"to":29}],"to":29,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 16, 1767225600000, '{"fact":{"type":"move","move":{"index":11,"seat":1,"dice":[6],"total":6,"from":29,"target":35,"chosen":false,"hops":[{"type":"walk","from":29,"to":35}],"to":35,"blocked":null,"next":"pass","missed":[],"place":null,"won":false}}}');
INSERT INTO public.events VALUES ('Bezc1S0Wc5UijHfN9TPtiK', 17, 1767225600000, '{"fact":{"type":"choice","seat":0,"roll":12,"dice":[3],"targets":[16,18,22,32,34,40,42]}}');
INSERT INTO public.schema_version VALUES (1);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);
ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
CREATE INDEX games_by_age ON public.events USING btree (at) WHERE (seq = 1);
