//! Handing each of the link's events to the partner's stream, the heartbeat, the lifecycle or the connector.

use super::{FLUSH_TIME, Incoming, Transport};
use crate::protocol::codec::{self, Reassembler};
use crate::protocol::{ControlMessage, Datagram, GoodbyeReason, Segment};
use crate::{Channel, ConnectionId, Failure, LinkEvent, Role, Simulation};

impl Transport {
    pub(super) fn handle<S: Simulation>(&mut self, event: LinkEvent) -> Option<Incoming<S>> {
        match event {
            LinkEvent::Packet(id, Channel::Unreliable, packet) => {
                let datagrams = codec::decode_datagrams(&packet)?.into_iter();
                datagrams.fold(None, |incoming, datagram| self.receive_datagram(id, datagram).or(incoming))
            }
            LinkEvent::Packet(id, Channel::Reliable, packet) if self.leads_to_partner(id) => {
                self.receive_segment(id, codec::decode(&packet)?)
            }
            event => self.connector.handle(event, self.now).err().map(Incoming::Trouble),
        }
    }

    /// Whether it is the connection in use, or one that could be.
    fn leads_to_partner(&self, id: ConnectionId) -> bool {
        self.partner.as_ref().is_some_and(|partner| partner.id == id)
            || self.connector.hello_on(id).is_some_and(|hello| self.ticket.admits(hello.identity))
    }

    fn receive_datagram<S: Simulation>(
        &mut self,
        id: ConnectionId,
        datagram: Datagram,
    ) -> Option<Incoming<S>> {
        let partner = self.partner.as_mut().filter(|it| it.connections().any(|known| known == id))?;
        partner.is_heard |= id == partner.id;
        match datagram {
            Datagram::Ping(sent) => {
                partner.receive_ping(sent, self.now);
                self.send_unreliably(None);
            }
            Datagram::Pong(sent, progress) => partner.receive_pong(sent, progress, self.now),
            Datagram::Epoch(epoch, packets) => return Some(Incoming::Epoch(epoch, packets)),
        }
        None
    }

    fn receive_segment<S: Simulation>(&mut self, id: ConnectionId, segment: Segment) -> Option<Incoming<S>> {
        let awaits_welcome = self.role() == Role::Guest && self.closes_at.is_none();
        match (segment, &mut self.partner) {
            (Segment::Fragment(fragment), Some(partner)) if id == partner.id => {
                let message = partner.stream.receive(fragment)?;
                if let ControlMessage::Goodbye(_) = message {
                    self.dismiss_partner(GoodbyeReason::Ack);
                    self.closes_at = self.closes_at.map(|_| self.now + FLUSH_TIME);
                }
                Some(Incoming::Message(message))
            }
            (Segment::Resume { stream, first_fragment }, Some(partner))
                if stream == partner.stream.progress().stream =>
            {
                if id != partner.id {
                    self.migrate(id);
                }
                let partner = self.partner.as_mut()?;
                partner.stream.resume_at(first_fragment);
                partner.is_heard = true;
                None
            }
            (Segment::Welcome(stream), _) if awaits_welcome => {
                self.begin_stream(id, stream);
                let stream = &mut self.partner.as_mut()?.stream;
                self.connector.send_reliably(id, stream.move_on());
                stream.resume_at(0);
                Some(Incoming::Connected)
            }
            (Segment::Fragment(fragment), _) if awaits_welcome => {
                let seat_taken = ControlMessage::<(), ()>::Goodbye(GoodbyeReason::SeatTaken);
                (Reassembler::default().add(fragment) == Some(seat_taken)).then(|| {
                    self.connector.dismiss(id, None, self.now);
                    Incoming::Trouble(Failure::RoomFull { code: self.connector.request.invitation.code })
                })
            }
            _ => None,
        }
    }
}
